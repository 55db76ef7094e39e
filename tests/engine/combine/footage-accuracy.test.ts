import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cardViews } from '../../../src/engine/combine/cards';
import { entrantsOf, withHeat } from '../../../src/engine/combine/record-heat';
import { resultsOf } from '../../../src/engine/combine/results';
import { EMPTY_SHEET } from '../../../src/engine/combine/sheet';
import { yardMm } from '../../../src/geometry';
import { errorsOnClip, glimpsesOf } from './footage';
import { heatsIn } from './support';

const MOST = { speedShare: 0.02, driftDegrees: 1 };
const worst = (errors: number[]) => Math.max(...errors.map(Math.abs));

it.each([
  ['standard', ['clips/sideline-2', 'clips/tackle-5', 'clips/tackle-6']],
  ['league', ['league/dim', 'league/large', 'league/mixed-1', 'league/photo-print']],
])('gives speeds within 2 percent and drift within a degree, in the bench’s %s tier', async (_tier, clips) => {
  const errors = [];
  for (const clip of clips) errors.push(...(await errorsOnClip(`fixtures/bench/${clip}`)));
  const drifts = errors.flatMap(({ driftDegrees }) => driftDegrees ?? []);
  // Most players in a play are blocked at once. These counts keep a combine that says nothing from passing.
  expect(errors.length).toBeGreaterThanOrEqual(12);
  expect(drifts.length).toBeGreaterThanOrEqual(3);
  expect(worst(errors.map(({ speedShare }) => speedShare))).toBeLessThan(MOST.speedShare);
  expect(worst(drifts)).toBeLessThan(MOST.driftDegrees);
});

it('times one base, alone on a table that was never measured, and keeps its card when a hand carries it back', async () => {
  const stem = 'fixtures/combine/one-base-1';
  const { board, spinUpSeconds, dashes } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
  const held = dashes.flatMap(({ firstFrame, lastFrame }) => [firstFrame, lastFrame]);
  const sheet = heatsIn('dash', await glimpsesOf(`${stem}.mp4`, {}, held)).reduce(
    (sofar, heat, at) => withHeat(sofar, heat, entrantsOf(sofar, resultsOf(heat)), { id: `${at}`, ranAt: at }),
    EMPTY_SHEET,
  );
  const cards = cardViews(sheet);
  expect(cards).toMatchObject([{ runs: [{ isProjected: true }, { scaleIsGuessed: true }] }]);
  expect(cards[0].dash.isProjected).toBeUndefined();
  for (const [at, { speed, drift, forty, yardMm: guessedYardMm }] of cards[0].runs.entries()) {
    const { mmPerSecond, degreesPerMm } = dashes[at];
    const yard = yardMm(board);
    expect(Math.abs((speed * yard) / mmPerSecond - 1)).toBeLessThan(MOST.speedShare);
    expect(Math.abs(drift - 10 * yard * degreesPerMm)).toBeLessThan(MOST.driftDegrees);
    expect(forty).toBeCloseTo((40 * yard) / mmPerSecond + spinUpSeconds / 2, 1);
    // One base is enough for a rough scale.
    expect(Math.abs(guessedYardMm / yard - 1)).toBeLessThan(0.1);
  }
});
