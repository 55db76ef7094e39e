import { tableFor } from '../support';

/** The hex in a column of the field, 0 to 19 between the goal lines. Row 6 is the middle. */
export const hex = (column: number, row = 6): [number, number] => [column - Math.floor(row / 2), row];

/** The Hawks attack to the right from their 5: a1 is the center in column 4, with a2 behind. */
export const linedUp = async (options = {}, header = {}) =>
  (await tableFor('hex-football', { playersPerSide: 5, ...options }, header)).do('toss', { face: 'heads' });

/** a2 has the ball in column 3, and every Owl stands far downfield. */
export const snapped = async (options = {}) =>
  (await linedUp(options))
    .roll('snap', 1, 1, 1)
    .move(Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`b${number}`, hex(21, number)])));

/** a2's pass has arrived over column 10, where a3 waits. */
export const passArrived = async (places = {}, options = {}) =>
  (await snapped(options))
    .do('pass', { cell: hex(10) })
    .do('speed', { number: 11 })
    .move({ a3: hex(10), ...places })
    .do('end-turn');
