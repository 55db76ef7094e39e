import { expect, it } from 'vitest';
import { createBoardReader } from '../../../src/engine/table/board-reader';
import { trueRecord } from '../../support/plays';

const record = trueRecord('pass-1');
const { holder: quarterback, call: _, ...lineUp } = record.play;
const linedUp = record.frames[0].bases;
const hiding = (id) => linedUp.map((base) => ({ ...base, hidden: base.id === id }));

/** One reader, which is shown one sight after another. */
function watching() {
  const read = createBoardReader();
  return (bases, sight = {}) =>
    read({
      table: record,
      sight: { activity: 'still', handOverBoard: false, bases, ...sight },
      game: lineUp,
      diagram: { lineUp, attack: lineUp.attack },
      roles: {},
      isLive: false,
      numbers: {},
    } as never);
}

const quarterbacksIn = ({ players }) => players.filter(({ role }) => role === 'quarterback').map(({ id }) => id);

it('is sure of the quarterback while the whole offense is in view, whatever covers the defense', () => {
  const see = watching();
  expect(see(linedUp).rolesInDoubt).toBe(false);
  const reading = see(hiding(linedUp.find(({ side }) => side === 'defense')!.id), { handOverBoard: true });
  expect([reading.rolesInDoubt, quarterbacksIn(reading)]).toEqual([false, [quarterback.id]]);
  expect(reading.faults![0]).toMatchObject({ text: 'Part of the line-up is hidden', sure: false });
});

it.each([true, false])('doubts the roles, and renames nobody, while he is hidden (by a hand: %s)', (handOverBoard) => {
  const see = watching();
  const before = see(linedUp);
  const reading = see(hiding(quarterback.id), { handOverBoard });
  expect(reading).toMatchObject({ rolesInDoubt: true, players: before.players });
  expect(reading.faults![0]).toMatchObject({ text: 'Part of the line-up is hidden', sure: false });
  expect(see(linedUp)).toEqual(before);
});

it('doubts the roles when one of the offense was never found', () => {
  expect(watching()(linedUp.filter(({ id }) => id !== quarterback.id)).rolesInDoubt).toBe(true);
});

it('reads no formation from players who lie where the last play left them', () => {
  const see = watching();
  const namesIn = ({ players }) => Object.fromEntries(players.map(({ id, position }) => [id, position]));
  const before = see(linedUp);
  const reading = see(record.frames.at(-1)!.bases, { activity: 'stopped' });
  expect(reading).toMatchObject({ rolesInDoubt: true, faults: undefined });
  expect(namesIn(reading)).toEqual(namesIn(before));
});
