import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDS, simulatePlay } from '../../../fixtures/bench/simulate.mjs';
import { degrees, pointAlong, turnBetween } from '../../../src/geometry/point';
import { range, rootMeanSquare } from '../../../src/geometry/statistics';
import { assign } from '../../../src/vision/tracker/assignment';
import { BLUE, body, extras, FakeTable, RED, WHITE } from './fake-table';

const started = (bodies, options?) => {
  const table = new FakeTable([...bodies, ...extras()], options).watch(0.2);
  return { table, ids: table.ids };
};
const swapped = (table) => table.players.filter(({ mayBeSwapped }) => mayBeSwapped).map(({ id }) => id);

describe('in the open', () => {
  it.each([60, 150, 270])('keeps teammates apart as they cross at %s mm a second', (speed) => {
    const { table, ids } = started([body(-120, 0, 0, RED, { speed }), body(120, 21, 180, RED, { speed })]);
    table.run(240 / speed, () => expect(table.players.filter(({ hidden }) => hidden)).toEqual([]));
    expect(table.ids).toEqual(ids);
    expect(swapped(table)).toEqual([]);
  });

  it('keeps a player who is stopped dead from top speed', () => {
    const { table, ids } = started([body(-120, 0, 0, RED, { speed: 270 })]);
    table.run(0.5).bodies[0].speed = 0;
    expect(table.run(1 / 30).ids).toEqual(ids);
  });

  it('measures motion with well under half the noise of the readings', () => {
    const { table } = started([body(-120, 0, 0, RED, { speed: 60 })], { sigmaMm: 0.3 });
    const errors = range(1, 90).map(() => table.run(1 / 30).trackOf(table.bodies[0]).pose.y);
    const steps = errors.slice(1).map((error, index) => error - errors[index]);
    expect(rootMeanSquare(steps)).toBeLessThan(0.5 * Math.SQRT2 * 0.3);
  });

  it('learns which end is the front', () => {
    const { table } = started([body(0, 0, 140, RED, { speed: 60 })]);
    expect(turnBetween(140, table.run(0.5).trackOf(table.bodies[0]).pose.heading)).toBeCloseTo(0, -0.5);
  });

  it('keeps a fallen player fallen, though he no longer looks like one', () => {
    const { table } = started([body(0, 0, 0, RED, { speed: 60 })]);
    const [runner] = table.run(0.5).bodies;
    const track = table.trackOf(runner);
    Object.assign(runner, { fallen: true, speed: 0 });
    table.run(1 / 30).bodies[0].present = -8;
    table.run(0.5);
    expect(track).toMatchObject({ fallen: true, hidden: false });
    expect(track.uprightPose.x).toBeCloseTo(runner.pose.x, 0);
  });

  it('knows a repeated frame that compression has altered', () => {
    const { table } = started([body(0, 0, 0, RED, { speed: 100 })]);
    for (let pair = 0; pair < 10; pair++) {
      expect(table.run(pair ? 1 / 30 : 0.5).tracker.isRepeat).toBe(false);
      expect(table.watch(1 / 30).tracker).toMatchObject({ isRepeat: true, running: true });
    }
  });

  it('takes a repeated frame for no standstill, and a picture that stays for one', () => {
    const { table } = started([body(0, 0, 0, RED, { speed: 100 })]);
    const { pose } = table.run(0.5).trackOf(table.bodies[0]);
    table.frozen = true;
    expect(table.watch(1 / 30).tracker).toMatchObject({ isRepeat: true, running: true });
    expect(table.trackOf(table.bodies[0]).pose).toBe(pose);
    expect(table.watch(0.6).tracker).toMatchObject({ isRepeat: false, running: false });
  });

  it('loses no fast player when what passed for repeated frames was the board stopping', () => {
    const { table } = started([-120, -70, -20, 30, 80, 130].map((y) => body(0, y, 0, RED, { speed: 100 })));
    const { ids } = table.run(0.5);
    table.frozen = true;
    for (let frame = 0; frame < 10; frame++) expect(table.watch(1 / 30).ids).toEqual(ids);
    expect(ids).not.toContain(undefined);
  });
});

describe('in a pile', () => {
  it.each([101, 102, 103, 104])('keeps all 22 through a simulated play, in doubt of none (%s)', (seed) => {
    const { steps, shapes } = simulatePlay(seed, { fast: seed % 2 === 0, large: false });
    const poseOf = ([x, y, turn]) => ({ x: x - steps[0][0][0], y, heading: degrees(turn) });
    const inside = IDS.flatMap((_, index) => (Math.abs(steps[0][index][1]) < 215 ? index : []));
    const bodies = inside.map((index) =>
      body(0, 0, 0, index < 11 ? RED : BLUE, { pose: poseOf(steps[0][index]), looks: shapes[IDS[index]] }),
    );
    const table = new FakeTable(bodies, { seed, sigmaMm: 0.3 }).watch(0.2);
    const { ids } = table;
    let step = 0;
    table.watch(Math.floor(steps.length / 10 - 1) / 30, () => {
      step += 10;
      inside.forEach((index, at) => (bodies[at].pose = poseOf(steps[step][index])));
    });
    expect(ids).not.toContain(undefined);
    expect(table.ids).toEqual(ids);
    expect(swapped(table)).toEqual([]);
  });
});

describe('under a hand', () => {
  it('knows runners again by their courses', () => {
    const { table, ids } = started([
      body(-110, -15, 10, RED, { speed: 150 }),
      body(110, 45, 190, RED, { speed: 150 }),
      body(0, -110, 90, BLUE, { speed: 120 }),
    ]);
    table.run(0.3).hand = { x: 0, y: 0, radius: 55 };
    table.run(1.3).hand = undefined;
    expect(table.run(0.3).ids).toEqual(ids);
  });

  it('knows a pile again that has shifted as a whole', () => {
    const pile = [-44, -22, 0, 22, 44].map((y) => body(0, y, 0, RED));
    const { table, ids } = started(pile);
    expect(ids).not.toContain(undefined);
    table.run(0.4).hand = { x: 0, y: 0, radius: 120 };
    // Each ends nearer his neighbor's place than his own.
    for (const each of pile) each.pose = { ...each.pose, y: each.pose.y + 13 };
    table.run(0.8).hand = undefined;
    expect(table.run(0.4).ids).toEqual(ids);
  });

  it('says that teammates may be swapped where either could be either, and a snap does not clear that', () => {
    const { table, ids } = started([body(0, -11, 0, RED, { speed: 50 }), body(0, 11, 0, RED, { speed: 50 })]);
    table.run(0.4).hand = { x: 50, y: 0, radius: 120 };
    const [a, b] = table.run(1).bodies;
    [a.pose, b.pose] = [
      { x: 85, y: 0, heading: 0 },
      { x: 54, y: 0, heading: 0 },
    ];
    table.hand = undefined;
    expect(swapped(table.run(0.4)).sort()).toEqual(ids.slice(0, 2).sort());
    expect(swapped(table.watch(1).run(0.5))).toHaveLength(2);
  });

  it('is in no doubt between opponents', () => {
    const { table, ids } = started([body(0, -11, 0, RED, { speed: 50 }), body(0, 11, 0, BLUE, { speed: 50 })]);
    table.run(0.4).hand = { x: 50, y: 0, radius: 120 };
    const [a, b] = table.run(1).bodies;
    [a.pose, b.pose] = [b.pose, a.pose];
    table.hand = undefined;
    expect(table.run(0.4).ids).toEqual(ids);
    expect(swapped(table)).toEqual([]);
  });

  it('gives a player who was moved his id, and takes the move for no snap', () => {
    const { table, ids } = started([body(0, 0, 0, RED), body(60, 0, 0, BLUE)]);
    table.hand = { x: 30, y: 0, radius: 80 };
    const [a, b] = table.watch(0.5).bodies;
    [a.pose, b.pose] = [
      { x: 250, y: 80, heading: 120 },
      { x: 5, y: 3, heading: 90 },
    ];
    table.hand = undefined;
    table.watch(1, () => expect(table.tracker.running).toBe(false));
    expect(table.ids).toEqual(ids);
    expect(table.players).toHaveLength(ids.length);
  });

  it('leaves that id with him when a hand comes straight back to set down another player', () => {
    const { table, ids } = started([body(0, 0, 0, RED)]);
    table.hand = { x: 0, y: 0, radius: 80 };
    const [moved] = table.watch(0.5).bodies;
    moved.pose = { x: 250, y: 80, heading: 120 };
    table.hand = undefined;
    table.watch(0.5).hand = { x: -200, y: 0, radius: 40 };
    table.bodies.push(body(-120, 0, 0, BLUE));
    table.watch(1, () => expect(table.trackOf(moved)?.id).toBe(ids[0]));
    expect(table.players).toHaveLength(ids.length + 1);
  });

  it.each([
    ['takes everybody being swept one way for no snap', () => 0, false],
    ['notices the board start all the same', (index) => 180 * (index % 2), true],
  ])('%s', (_name, wayOf, running) => {
    const line = range(0, 9).map((index) => body(0, 35 * index - 160, 180 * (index % 2), index % 2 ? RED : BLUE));
    const table = new FakeTable(line).watch(0.3);
    table.hand = { x: -350, y: 0, radius: 40 };
    table.watch(0.3, () => {
      for (const [index, each] of line.entries())
        each.pose = { ...each.pose, ...pointAlong(each.pose, wayOf(index), 2) };
    });
    expect(table.tracker.running).toBe(running);
  });

  it('does not bring back at the snap a player who was taken off', () => {
    const { table } = started([body(0, 0, 0, RED)]);
    table.bodies.shift();
    expect(table.watch(1.5).run(0.5).players).toHaveLength(table.bodies.length);
  });

  it('gives the passer who is swapped in the id of the quarterback', () => {
    const table = new FakeTable([body(0, 0, 0, RED), ...extras(12)]).watch(0.2);
    const { ids } = table;
    table.hand = { x: 0, y: 0, radius: 60 };
    table.watch(0.5).bodies[0] = body(2, 1, 20, WHITE);
    table.hand = undefined;
    expect(table.watch(1).ids).toEqual(ids);
  });
});

describe('the print', () => {
  const letter = () => body(200, 0, 90, WHITE, { present: 2.5 });

  it('is not a player, and a parked player is', () => {
    const { table } = started([letter(), body(0, 0, 0, RED, { present: 4.5 })]);
    table.run(1.5, () => expect(table.ids.slice(0, 2)).toEqual([undefined, expect.any(String)]));
  });

  it('does not hide a player who is put on it', () => {
    const { table } = started([letter()]);
    table.watch(8).bodies[0] = body(200, 0, 90, RED);
    expect(table.watch(3).ids[0]).toBeDefined();
  });

  it('turns out to be a badly seen player once it moves', () => {
    const { table } = started([{ ...letter(), speed: 40 }]);
    expect(table.ids[0]).toBeUndefined();
    expect(table.run(0.3).ids[0]).toBeDefined();
  });

  it("is no player for looking just like one, where it wears neither team's colors", () => {
    const table = new FakeTable([body(200, 0, 90, WHITE), ...extras(12)]);
    table.watch(2, () => expect(table.ids[0]).toBeUndefined());
  });

  it('is learned for good where it has no teammates and sits out two plays', () => {
    const { table } = started([body(200, 0, 90, [80, 118, 200]), body(0, 0, 0, RED)]);
    expect(table.ids[0]).toBeDefined();
    table.run(1).watch(1).run(1).watch(1);
    table.watch(8, () => expect(table.ids.slice(0, 2)).toEqual([undefined, expect.any(String)]));
  });

  it('is whatever a person says it is', () => {
    const { table } = started([letter(), body(0, 0, 0, RED)]);
    expect(table.tracker.add(table.scene, { x: 202, y: 1 })).toBe(true);
    table.tracker.remove(table.trackOf(table.bodies[1]));
    expect(table.watch(6).ids.slice(0, 2)).toEqual([expect.any(String), undefined]);
  });
});

describe('the assignment', () => {
  it('gives the margin over the best exchange', () => {
    const matches = assign([
      [10, 8, -Infinity],
      [9, 10, -1],
    ]);
    expect(matches).toEqual([
      { row: 0, column: 0, margin: 3 },
      { row: 1, column: 1, margin: 3 },
    ]);
  });

  it('pairs nothing twice, nothing at odds against, and never at a negative margin', () => {
    const row = fc.array(fc.integer({ min: -5, max: 20 }), { minLength: 4, maxLength: 4 });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (odds) => {
      const matches = assign(odds);
      expect(new Set(matches.map(({ column }) => column)).size).toBe(matches.length);
      expect(matches.every(({ row, column, margin }) => odds[row][column] > 0 && margin >= 0)).toBe(true);
    });
    fc.assert(property, { seed: 11 });
  });
});
