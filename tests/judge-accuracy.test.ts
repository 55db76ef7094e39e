import { build } from 'esbuild';
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

const TEN_MINUTES = 600_000;
let folder;

// The checker loads the library from the folder that it runs in. Other tests rebuild the project's own.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'linejudge-judge-'));
  const outfile = join(folder, 'dist/library/index.js');
  await build({ bundle: true, format: 'cjs', platform: 'node', entryPoints: ['src/index.ts'], outfile });
});
afterAll(() => rm(folder, { recursive: true }));

async function figuresOf(...flags) {
  const args = [resolve('fixtures/bench/check-judge.mjs'), ...flags];
  const printed = await new Promise((done) =>
    execFile(process.execPath, args, { cwd: folder }, (_error, stdout, stderr) => done(stdout + stderr)),
  );
  const total = /plays: right % (?<right>[\d.]+), unsure % (?<unsure>[\d.]+), sure but wrong % (?<wrong>[\d.]+)/;
  expect(printed).toMatch(total);
  return Object.fromEntries(Object.entries(total.exec(printed).groups).map(([name, text]) => [name, Number(text)]));
}

it(
  'judges 1,000 simulated plays as well as the docs say',
  async () => {
    const { right, unsure, wrong } = await figuresOf();
    expect(right).toBeGreaterThanOrEqual(98);
    expect(unsure).toBeLessThanOrEqual(10);
    expect(wrong).toBeLessThanOrEqual(0.2);
  },
  TEN_MINUTES,
);

it(
  'is still seldom sure and wrong when the errors are three times as large',
  async () => {
    const { right, unsure, wrong } = await figuresOf('--sigma', '0.5', '--plays', '600');
    expect(right).toBeGreaterThanOrEqual(96);
    expect(unsure).toBeLessThanOrEqual(41);
    expect(wrong).toBeLessThan(0.4);
  },
  TEN_MINUTES,
);
