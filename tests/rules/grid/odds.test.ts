import { expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/game/fold';
import { chanceToRollAtMost, percent } from '../../../src/rules/grid/shared/odds';
import { inPlay, shotAtGoal } from './arena-ball/support';
import { hex, linedUp, passArrived, snapped } from './hex-football/support';
import type { Table } from './support';

function* everyRoll(count: number, sides: number): Generator<number[]> {
  for (let index = 0; index < sides ** count; index++) {
    yield Array.from({ length: count }, (_, die) => 1 + (Math.floor(index / sides ** die) % sides));
  }
}

it('matches a count of every roll of one to six dice, for every target', () => {
  for (let count = 1; count <= 6; count++) {
    const totals = [...everyRoll(count, 6)].map((dice) => dice.reduce((total, die) => total + die));
    for (let most = -2; most <= 6 * count + 1; most++) {
      expect(chanceToRollAtMost(count, most)).toBe(totals.filter((total) => total <= most).length / totals.length);
    }
  }
});

it('never rounds a chance to impossible or certain', () => {
  expect([0, 1 / 7776, 0.5, 7775 / 7776, 1].map(percent)).toEqual(['0%', 'under 0.1%', '50%', 'over 99.9%', '100%']);
});

const onTarget = async (places, options = {}) => (await passArrived(places, options)).roll('accuracy', 1, 1, 1);

// Each roll is put to the rulebook itself, so the stated odds are held to what the game then does.
it.each<[string, () => Promise<Table>, RegExp]>([
  ['a snap', () => linedUp(), /has the ball/],
  ['a snap at DX 18', async () => (await linedUp()).sheet('a1', { dx: 18 }).sheet('a2', { dx: 18 }), /has the ball/],
  [
    'a handoff in traffic',
    async () =>
      (await snapped())
        .face('a1', 3)
        .move({ b1: hex(5), b2: hex(2) })
        .pick('handoff', 'a1'),
    /has the ball/,
  ],
  ['a lateral', async () => (await snapped()).pick('lateral', 'a4'), /Hawks 4 needs 11/],
  [
    'a wide lateral’s catch',
    async () => (await snapped()).pick('lateral', 'a4').roll('lateral-roll', 4, 4, 4),
    /has the ball/,
  ],
  ['a pass', () => passArrived(), /comes down/],
  ['a covered catch', () => onTarget({ b1: hex(11) }), /has the ball/],
  ['a catch that must be under DX', () => onTarget({}, { catchOnEqual: false }), /has the ball/],
  ['an interception', async () => (await onTarget({ b1: hex(11) })).roll('catch', 6, 6, 6, 6), /has the ball/],
  ['a recovery', async () => (await linedUp()).roll('snap', 6, 6, 6), /has the ball/],
  ['a long throw', async () => (await inPlay()).do('lob', { cell: [0, 2] }), /on target/],
  [
    'a throw that only a 1 misses',
    async () => (await inPlay()).sheet('a2', { attack: 30 }).pick('pass', 'a3'),
    /on target/,
  ],
  [
    'a throw that only a 20 hits',
    async () => (await inPlay()).sheet('b2', { armour: 50 }).pick('hit', 'b2'),
    /on target/,
  ],
  ['an arena catch', async () => (await inPlay()).pick('pass', 'a3').roll('throw', 15), /catches it/],
  ['a save', shotAtGoal, /catches it/],
])('states the odds that the rules give for %s', async (_, setUp, success) => {
  const table = await setUp();
  const { book, fold } = table.game();
  const prompt = table.next();
  const rolls = [...everyRoll(prompt.count, prompt.sides)];
  const successes = rolls.filter((dice) =>
    success.test(book.apply(stateOf(fold), { prompt, answer: { dice }, at: 0 } as never)['text']),
  );
  expect(Number(/: ([\d.]+)%/.exec(prompt.detail)![1])).toBeCloseTo((100 * successes.length) / rolls.length, 1);
});
