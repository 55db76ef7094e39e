import { expect, it } from 'vitest';
import { demoHeat } from '../../../src/engine/combine/demo-board';
import { DRILLS } from '../../../src/engine/combine/drills';
import { HeatWatch, type Glimpse } from '../../../src/engine/combine/heat-watch';
import { hasFigure, resultsOf } from '../../../src/engine/combine/results';
import { boardRun, heatsIn } from './support';

const oneAfterAnother = (...runs: Glimpse[][]) => runs.flat().map((glimpse, at) => ({ ...glimpse, time: at / 30 }));

it('starts and stops with the motor, for one runner among bases that stand', () => {
  const watch = new HeatWatch('dash');
  const phases = boardRun([{ speed: 12 }, { y: 80, speed: 0 }, { y: 160, speed: 0 }]).map((glimpse) => {
    watch.see(glimpse);
    return watch.phase;
  });
  expect([...new Set(phases)]).toEqual(['ready', 'running', 'put-back']);
});

it('takes no carrying by hand for a run', () => {
  expect(heatsIn('dash', boardRun([{ speed: 12 }], { hasHand: (seconds) => seconds > -0.2 }))).toEqual([]);
});

it('times the next run once the base has been put back, and not a restart from where it stopped', () => {
  const run = (x: number) => boardRun([{ x, speed: 10 }], { onSeconds: 2 });
  expect(heatsIn('dash', oneAfterAnother(run(-300), run(-140)))).toHaveLength(1);
  expect(heatsIn('dash', oneAfterAnother(run(-300), run(-300)))).toHaveLength(2);
});

it('counts a motor that is left on after the whistle as one run', () => {
  expect(heatsIn('fastest', boardRun([{ speed: 10 }], { onSeconds: 7 }))).toHaveLength(1);
});

it('ends a run when the field is lost', () => {
  const glimpses = boardRun([{ speed: 12 }]).map((each) => (each.time > 3 ? { ...each, turf: undefined } : each));
  expect(heatsIn('dash', glimpses)).toMatchObject([{ ending: 'camera' }]);
});

it('times nothing from a start that fell among dropped frames', () => {
  const glimpses = boardRun([{ speed: 12 }]).filter(({ time }) => time < 0.9 || time > 1.15);
  expect(heatsIn('fastest', glimpses).flatMap(resultsOf)).toMatchObject([{ flaw: 'missed-start', yards: 0 }]);
});

it('times nothing from a start that the tracker slept through', () => {
  const seen = (base, seconds) => (seconds < 0.12 ? { ...base, x: -300, y: 0 } : base);
  const results = heatsIn('fastest', boardRun([{ speed: 12, seen }])).flatMap(resultsOf);
  expect(results).toMatchObject([{ flaw: 'missed-start' }]);
});

it.each(DRILLS)('measures the demo’s four bases in each heat of %s', (drill) => {
  const heats = heatsIn(drill, oneAfterAnother(demoHeat(drill, 0, 0), demoHeat(drill, 1, 0)));
  expect(heats.map((heat) => resultsOf(heat).map(hasFigure))).toEqual(Array(2).fill(Array(4).fill(true)));
});
