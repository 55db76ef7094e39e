import { expect, it } from 'vitest';
import { positionsIn, recognize } from '../../../src/engine/table/recognize';
import { trueRecord } from '../../support/plays';

const record = trueRecord('pass-1');
const stoppage = { play: record.play, players: record.ending!.players! };
const atStop = record.frames.at(-1)!.bases;
/** As a new referee sees them: other ids, and no idea of the sides. */
const renumbered = (bases) => bases.map((base) => ({ ...base, id: `new-${base.id}`, side: 'offense' }));
const recognized = (bases) => recognize(stoppage, record as never, renumbered(bases));
const asBefore = (bases) => bases.map(({ id, side }) => ({ id: `new-${id}`, was: id, side }));
const on = (side) => atStop.filter((base) => base.side === side);

it('knows every player again by where he stands, even after a pivot', () => {
  for (const turn of [0, 40, 180]) {
    const found = recognized(atStop.map((base) => ({ ...base, heading: base.heading + turn })));
    expect(found).toHaveLength(22);
    expect(found).toEqual(expect.arrayContaining(asBefore(atStop)));
  }
});

it('leaves out one who was moved, and one who is hidden', () => {
  const [moved, hidden, ...others] = atStop;
  const found = recognized([{ ...moved, x: moved.x - 400 }, { ...hidden, hidden: true }, ...others]);
  expect(found).toHaveLength(20);
  expect(found).toEqual(expect.arrayContaining(asBefore(others)));
});

it('knows nobody of a side that was set again, though two now stand where teammates stood', () => {
  const [first, second, ...others] = on('defense');
  const defense = [
    { ...second, id: first.id },
    { ...first, id: second.id },
    ...others.map((base) => ({ ...base, x: base.x + 2000 })),
  ];
  expect(recognized([...on('offense'), ...defense]).map(({ side }) => side)).toEqual(Array(11).fill('offense'));
});

it('knows nobody once the board has run on', () => {
  expect(recognized(atStop.map((base) => ({ ...base, x: base.x + 15 })))).toEqual([]);
});

it('has the roles that the formation gave', () => {
  expect(positionsIn(stoppage).roles).toEqual(record.roles);
});
