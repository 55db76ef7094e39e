import { describe, expect, it } from 'vitest';
import { pictureEdgeOf } from '../../../src/geometry';
import { areaOf } from '../../rules/football/board';
import { BLUE, BOARD, body, extras, FakeTable, RED } from './fake-table';

/** The picture ends 150 mm to the right of midfield. */
function started(...bodies) {
  const table = new FakeTable([...bodies, ...extras()]);
  table.tracker.cutAt(pictureEdgeOf(areaOf(-600, 150, -300, 300), BOARD));
  return table.watch(0.2);
}

describe("at the picture's edge", () => {
  it('takes up one who runs in before he is two lengths inside', () => {
    const deep = body(200, 60, 180, BLUE, { speed: 100 });
    const table = started(deep);
    expect(table.trackOf(deep)).toBeUndefined();
    expect(table.run(1.1).trackOf(deep)?.id).toBeTruthy();
  });

  it.each([
    ['in the same run', 0],
    ['after the board has stood still', 2],
  ])('gives one who runs out his id when he comes back %s', (_name, pause) => {
    const receiver = body(100, 0, 0, RED, { speed: 70 });
    const table = started(receiver);
    const { id } = table.trackOf(receiver);
    expect(table.run(1).trackOf(receiver)).toBeUndefined();
    table.watch(pause);
    table.run(2, () => (receiver.pose = { ...receiver.pose, heading: receiver.pose.heading + 3 }));
    expect(table.run(1).trackOf(receiver)?.id).toBe(id);
  });

  it.each([
    ['other colors', BLUE],
    ['the same colors, but coming the other way at once', RED],
  ])('does not give that id to a stranger in %s', (_name, jersey) => {
    const [receiver, stranger] = [body(120, 0, 0, RED, { speed: 70 }), body(170, 25, 180, jersey, { speed: 70 })];
    const table = started(receiver, stranger);
    const { id } = table.trackOf(receiver);
    const found = table.run(1.3).trackOf(stranger);
    expect(found.id).toBeTruthy();
    expect(found.id).not.toBe(id);
  });

  it('sees the board stop when most of the players have run out', () => {
    const leavers = Array.from({ length: 14 }, (_, i) =>
      body(110 - 40 * (i % 2), 28 * i - 180, 0, RED, { speed: 100 }),
    );
    const table = started(...leavers);
    expect(table.run(1.2).tracker.running).toBe(true);
    expect(table.watch(0.6).tracker.running).toBe(false);
  });
});
