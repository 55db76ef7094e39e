import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resultsOf } from '../../../src/engine/combine/results';
import { noteOn } from '../../../src/engine/combine/words';
import { boardRun, heatsIn, resultsFor, TURF, type Runner } from './support';

const dash = (runners: Runner[], running?) => resultsFor('dash', runners, running);
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

it('measures speed within 2% and drift within a degree, however the base is aimed', () => {
  const runners = fc.record({ speed: between(8, 20), drift: between(-30, 30), heading: between(-180, 180) });
  const wide = { ...TURF, board: { ...TURF.board, fieldWidthMm: 600 } };
  fc.assert(
    fc.property(runners, (runner) => {
      const [{ speed, drift }] = dash([{ ...runner, x: 0 }], { onSeconds: 30 / runner.speed, turf: wide });
      expect(Math.abs(speed / runner.speed - 1)).toBeLessThan(0.02);
      expect(Math.abs(drift - runner.drift)).toBeLessThan(1);
    }),
    { seed: 40, numRuns: 60 },
  );
});

it('takes no shaking for distance', () => {
  const [{ speed }] = dash([{ speed: 4 }], { onSeconds: 6, shakeMm: 0.5 });
  expect(speed).toBeCloseTo(4, 1);
});

it.each([0, 1])('is not misled by a camera that shows every picture twice (phase %s)', (phase) => {
  const doubled = boardRun([{ speed: 20 }], { onSeconds: 1.5 }).map((glimpse, at, all) => ({
    ...glimpse,
    bases: all[Math.max(0, at - ((at + phase) % 2))].bases,
  }));
  const [{ speed }] = heatsIn('dash', doubled).flatMap(resultsOf);
  expect(Math.abs(speed / 20 - 1)).toBeLessThan(0.005);
});

it('is not stopped by print that was taken for a base', () => {
  const [run] = dash([{ speed: 16 }, { x: -200, y: 12, speed: 0 }]);
  expect([run.forty, run.isProjected]).toEqual([expect.closeTo(2.5, 1), undefined]);
});

it('draws the path from the base’s own start, with its right below', () => {
  const [east, west] = [0, 180].map((heading) => dash([{ x: 0, heading, speed: 10, drift: 10 }])[0].path);
  expect(east[0]).toEqual([0, 0]);
  expect(east.at(-1)[1]).toBeGreaterThan(6);
  expect(west.at(-1)[1]).toBeCloseTo(east.at(-1)[1], 0);
});

describe('the 40', () => {
  it('is timed from the motor’s start, between frames', () => {
    const [run] = dash([{ speed: 16 }]);
    expect(run.forty).toBeCloseTo(2.5, 2);
    expect([run.isProjected, noteOn(run, 'dash')]).toEqual([undefined, '']);
  });

  it('is marked where it is projected from a shorter run', () => {
    const [run] = dash([{ speed: 16 }], { onSeconds: 1.5 });
    expect(run.forty).toBeCloseTo(2.5, 1);
    expect(run.isProjected).toBe(true);
  });

  it('is not projected from under ten yards', () => {
    const [run] = dash([{ speed: 6 }], { onSeconds: 1.7 });
    expect([run.speed, run.forty]).toEqual([expect.closeTo(6, 1), undefined]);
  });

  it('is projected where a hand hid the start', () => {
    const [run] = dash([{ speed: 16 }], { hasHand: (seconds) => seconds < 0.2 });
    expect(run).toMatchObject({ flaw: 'missed-start', isProjected: true, forty: expect.closeTo(2.5, 1) });
  });

  it('is not given to a base that loops', () => {
    const [run] = dash([{ x: 0, speed: 16, drift: 90 }]);
    expect([run.drift, run.forty]).toEqual([expect.closeTo(90, 0), undefined]);
    expect(noteOn(run, 'dash')).toMatch(/loop/);
  });
});

describe('a run that is spoiled', () => {
  const CLEAN = { speed: expect.closeTo(16, 1), drift: expect.closeTo(0, 0), isProjected: true };
  const after = (from: number, change): Runner => ({
    speed: 16,
    seen: (base, seconds) => (seconds > from ? { ...base, ...change(base) } : base),
  });

  it('counts only until the base slides along a wall', () => {
    const sliding: Runner = { heading: 50, speed: 16, seen: (base) => ({ ...base, y: Math.min(base.y, 200) }) };
    expect(dash([sliding])).toMatchObject([{ ...CLEAN, ending: 'wall' }]);
  });

  it('counts only until two bases meet', () => {
    const shoved = (x: number, heading: number): Runner => ({
      x,
      heading,
      speed: 16,
      seen: (base) =>
        Math.sign(x) * base.x < 15 ? { ...base, x: 15 * Math.sign(x), y: base.x - 15 * Math.sign(x) } : base,
    });
    expect(dash([shoved(-200, 0), shoved(200, 180)])).toMatchObject([
      { ...CLEAN, ending: 'contact' },
      { ...CLEAN, ending: 'contact' },
    ]);
  });

  it.each([
    ['fell', () => ({ fallen: true })],
    ['hidden', () => ({ hidden: true })],
    ['hidden', ({ y }) => ({ y: y + 60 })],
    ['stopped', () => ({ x: -300 + 1.5 * 128 })],
  ])('counts only until it has %s', (ending, change) => {
    const [run] = dash([after(1.5, change), { y: 150, speed: 10 }]);
    expect(run).toMatchObject({ ...CLEAN, ending });
    expect(noteOn(run, 'dash')).toMatch(/after (19|2[0-4]) yards/);
  });

  it('counts only until a hand comes', () => {
    expect(dash([{ speed: 16 }], { hasHand: (seconds) => seconds > 1.5 })).toMatchObject([
      { ...CLEAN, ending: 'hand' },
    ]);
  });

  it('has no figure where too little is left, and says why', () => {
    const [run] = dash([after(0.6, () => ({ fallen: true }))]);
    expect([run.speed, run.drift, run.forty]).toEqual([undefined, undefined, undefined]);
    expect(noteOn(run, 'dash')).toMatch(/^Fell after \d yards: too little to measure/);
  });

  it('has no drift where the camera is too unsure for so short a run', () => {
    const blurred: Runner = { speed: 10, seen: (base) => ({ ...base, sigmaMm: 0.5 }) };
    const [run] = dash([blurred], { onSeconds: 1.8 });
    expect([run.speed, run.drift]).toEqual([expect.closeTo(10, 1), undefined]);
    expect(noteOn(run, 'dash')).toMatch(/too short to tell its drift/);
  });
});
