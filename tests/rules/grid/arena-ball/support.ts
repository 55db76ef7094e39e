import { tableFor } from '../support';

/** The Hawks (a1 keeper, a2 runner, a3 and a4 strikers) defend the left goal and are about to start. */
export const atTheStart = async (options = {}, header = {}) =>
  (await tableFor('arena-ball', options, header))
    .pick('call', 'visitors-heads')
    .do('toss', { face: 'heads' })
    .pick('pick-goal', 'right');

export const inPlay = async (options = {}, header = {}) => (await atTheStart(options, header)).do('play');

/** The Hawks' Runner has thrown a 15 at the middle of the goal, and the Goalkeeper is about to reach for it. */
export const shotAtGoal = async () =>
  (await inPlay())
    .move({ a2: [22, 2] })
    .pick('shoot', 'C32')
    .roll('throw', 15);
