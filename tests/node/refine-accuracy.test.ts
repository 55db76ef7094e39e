import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

const CLIP = 'fixtures/bench/clips/tackle-2';
const [VIDEO, SETUP] = [`${CLIP}.mp4`, `${CLIP}.setup.json`];
const truth = JSON.parse(gunzipSync(readFileSync(`${CLIP}.truth.json.gz`)).toString());

const printed = (args: string[], input?: string) =>
  JSON.parse(
    spawnSync(process.execPath, ['bin/linejudge.js', ...args, '--json'], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    }).stdout,
  );

it('measures better with --refine, and prints a record that is judged the same again', () => {
  const [live, refined] = [[], ['--refine']].map((flags) => printed(['review', VIDEO, '--setup', SETUP, ...flags]));
  const totalError = ({ frames }) =>
    truth.frames
      .flatMap(({ bases }, index) =>
        bases.map((base) => Math.min(...frames[index].bases.map(({ x, y }) => Math.hypot(x - base.x, y - base.y)))),
      )
      .reduce((total, error) => total + error);
  expect(totalError(refined)).toBeLessThan(totalError(live));
  expect(printed(['judge', '-'], JSON.stringify(refined)).ruling).toEqual(refined.ruling);
});
