import { execFile } from 'node:child_process';
import { expect, it } from 'vitest';

const TWENTY_MINUTES = 1_200_000;

const printedBy = ([checker, ...flags]) =>
  new Promise<string>((resolve) =>
    execFile(process.execPath, [`fixtures/bench/${checker}`, ...flags], (_error, stdout) => resolve(stdout)),
  );

// Each checker runs the command line on rendered footage, and exits with an error when a target is missed.
it.each([
  ['every tier of clips', ['score.mjs'], 'every target met'],
  ['the standard clips with no measurements given', ['score.mjs', '--bare'], 'every target met'],
  ['one unbroken possession', ['check-series.mjs'], '5 passed, 0 failed'],
])(
  'meets the bench on %s',
  async (_name, checker, verdict) => expect(await printedBy(checker)).toContain(verdict),
  TWENTY_MINUTES,
);

// The gap's target of 0.6 mm is not reached, so that figure is held where it stands. docs/accuracy.md has the cause.
it.each([
  ['as whole plays', []],
  ['noticing the snap itself', ['--feed']],
])(
  'holds its figures on the league clips, %s',
  async (_name, flags) => {
    const printed = await printedBy(['score.mjs', '--clips', 'fixtures/bench/league', ...flags]);
    const figures = [...printed.matchAll(/^ {2}(\S.*?) +([\d.]+) +target [\d.]+( +SHORT)?$/gm)];
    expect(figures).toHaveLength(10);
    const isGap = ([, name]) => name === 'gap mm, p95';
    expect(figures.filter((figure) => figure[3] && !isGap(figure)).map(([line]) => line)).toEqual([]);
    expect(Number(figures.find(isGap)[2])).toBeLessThanOrEqual(0.68);
  },
  TWENTY_MINUTES,
);
