import { describe, expect, it } from 'vitest';
import { createBoardReader } from '../../../src/engine/table/board-reader';
import { trueRecord } from '../../support/plays';
import { ROSTERED } from '../../support/rosters';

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

describe('with rosters', () => {
  const [offense, defense] = ROSTERED.map(({ roster }) => ({ ...roster, inUse: [0, 1, 2] }));

  function numbersSeen(name: string, change = (bases) => bases, sight = {}) {
    const table = trueRecord(name);
    const { holder: _holder, call: _call, ...play } = table.play;
    const { players } = createBoardReader()({
      table,
      sight: { activity: 'still', handOverBoard: false, bases: change(table.frames[0].bases), ...sight },
      game: play,
      diagram: { lineUp: play, attack: play.attack },
      roles: {},
      numbers: {},
      rosters: { offense, defense },
    } as never);
    return Object.fromEntries(players.flatMap(({ id, number, rosterId }) => (rosterId ? [[id, Number(number)]] : [])));
  }

  it('names all 22 from their places, each side from its own left', () => {
    const backs = { o6: 12, o8: 22, o7: 33, o10: 80, o9: 88, o11: 81 };
    const line = { o4: 70, o2: 60, o1: 50, o3: 61, o5: 71 };
    const defenders = { d4: 90, d3: 91, d2: 92, d1: 93, d7: 55, d6: 56, d5: 57, d9: 20, d8: 21, d11: 40, d10: 41 };
    expect(numbersSeen('sack-1')).toEqual({ ...backs, ...line, ...defenders });
  });

  it('names no linebacker or safety while they stand level', () => {
    const defenders = Object.keys(numbersSeen('tackle-1')).filter((id) => id.startsWith('d'));
    expect(defenders.toSorted()).toEqual(['d1', 'd2', 'd3', 'd4', 'd8', 'd9']);
  });

  it('names nobody on a side that is not all in view, or that lies where the last play left it', () => {
    const hidden = numbersSeen('sack-1', (bases) => bases.map((base) => ({ ...base, hidden: base.id === 'd3' })));
    expect(Object.keys(hidden).map((id) => id[0])).toEqual(Array(11).fill('o'));
    expect(numbersSeen('sack-1', undefined, { activity: 'stopped' })).toEqual({});
  });
});
