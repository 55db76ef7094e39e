import { describe, expect, it } from 'vitest';
import { pictureEdgeOf } from '../../../src/geometry';
import { hidingOf, IN_THE_OPEN } from '../../../src/vision/track/hiding';
import { BASE, BLUE, BOARD, body, extras, FakeTable, RED } from './fake-table';

/** At 45 degrees, beyond the +y sideline. */
const EYE = { x: 0, y: 800, heightMm: 800 };
const at = (x, y, heading = 0) => ({ pose: { x, y, heading }, shape: BASE });

function fromTripod(bodies) {
  const table = new FakeTable([...bodies, ...extras(12)]);
  table.tripodEye = EYE;
  return table.watch(0.2);
}

describe('what figures hide', () => {
  it('is the base beyond a player, and not the one before him or beside him', () => {
    expect(hidingOf(at(0, -24), [at(0, 0)], EYE).outline).toBeGreaterThan(0.25);
    expect(hidingOf(at(0, 24), [at(0, 0)], EYE)).toEqual(IN_THE_OPEN);
    expect(hidingOf(at(34, 0), [at(0, 0)], EYE)).toEqual(IN_THE_OPEN);
  });

  it('reaches further from a lower camera', () => {
    const behind = (heightMm) => hidingOf(at(0, -45), [at(0, 0)], { ...EYE, heightMm }).outline;
    expect(behind(2000)).toBe(0);
    expect(behind(600)).toBeGreaterThan(behind(800));
  });

  it('is a contact only where none of it shows', () => {
    const noseToNose = [at(-15, 0), at(15, 0, 180)];
    expect(hidingOf(noseToNose[0], [noseToNose[1]], EYE).contact).toBe(0);
    expect(hidingOf(noseToNose[0], [noseToNose[1], at(0, 26)], EYE).contact).toBe(1);
    // The ends of two long sides show past the figures.
    expect(hidingOf(at(0, -20), [at(0, 0)], EYE).contact).toBe(0);
  });
});

describe('a player behind another', () => {
  it('has a larger error, and so have two whose contact is hidden', () => {
    const table = fromTripod([body(-15, 0, 0, RED), body(15, 0, 180, BLUE), body(0, 26, 0, RED), body(0, 50, 0, RED)]);
    const [first, second, behind, nearest] = table.bodies.map((each) => table.outlines.sigmaOf(table.trackOf(each)));
    expect(behind).toBeGreaterThan(1.2 * nearest);
    expect(Math.min(first, second)).toBeGreaterThan(1.5 * nearest);
  });

  it('is found at odds that would be print in the open', () => {
    const faint = { present: 2 };
    const table = fromTripod([body(0, 0, 0, RED), body(0, -24, 0, RED, faint), body(150, 0, 0, RED, faint)]);
    expect(table.ids.slice(0, 3).map(Boolean)).toEqual([true, true, false]);
  });

  it('keeps his track through a third of a second out of sight', () => {
    const table = fromTripod([body(0, 0, 0, RED, { speed: 60 }), body(0, -24, 0, RED, { speed: 60 })]).run(0.5);
    const behind = table.bodies[1];
    const track = table.trackOf(behind);
    behind.unseen = true;
    expect(table.run(1 / 3).trackOf(behind)).toBeUndefined();
    behind.unseen = false;
    expect(table.run(1 / 30).trackOf(behind)).toBe(track);
    expect(track.mayBeSwapped).toBe(false);
  });
});

describe("print in a team's colors, from a tripod", () => {
  const numeral = () => body(200, 60, 0, RED, { present: 4 });
  const squads = (count) => [
    ...extras(12),
    ...extras(count - 12).map((each) => ({ ...each, pose: { ...each.pose, y: each.pose.y / 2 } })),
  ];
  function watched(bodies) {
    const table = new FakeTable(bodies);
    table.tripodEye = EYE;
    return table.watch(0.2);
  }

  it('is no twenty-third player, though one as clear as the rest is', () => {
    expect(watched([numeral(), ...squads(22)]).players).toHaveLength(22);
    expect(watched([body(200, 60, 0, RED), ...squads(22)]).players).toHaveLength(23);
  });

  it('is set aside once the players run off, though a parked player is not', () => {
    const table = watched([numeral(), body(300, -60, 0, BLUE), ...squads(20)]);
    expect(table.players).toHaveLength(22);
    expect(table.run(1).ids.slice(0, 2).map(Boolean)).toEqual([false, true]);
  });
});

it('searches only the part of the field that is in the picture, and all of that', () => {
  const table = new FakeTable([body(-460, -200, 0, RED), body(-130, 200, 0, RED)]);
  const area = [-600, -100, -100, -600].map((x, corner) => ({ x, y: corner < 2 ? -300 : 300 }));
  table.tracker.cutAt(pictureEdgeOf(area, BOARD));
  expect(table.watch(3).ids).toEqual([expect.any(String), expect.any(String)]);
  expect(Math.max(...table.tilesSearched.map(({ x }) => x))).toBeLessThan(-100);
});
