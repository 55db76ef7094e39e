import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { madeByFfmpeg } from '../support/ffmpeg';
import { pixelsApart } from '../support/pictures';

const CLIP = resolve('fixtures/bench/clips/tackle-2');
const [VIDEO, SETUP] = [`${CLIP}.mp4`, `${CLIP}.setup.json`];
const truth = JSON.parse(gunzipSync(readFileSync(`${CLIP}.truth.json.gz`)).toString());
const folder = mkdtempSync(join(tmpdir(), 'linejudge-review-'));
afterAll(() => rmSync(folder, { recursive: true }));

const linejudge = (...args: string[]) =>
  spawnSync(process.execPath, [resolve('bin/linejudge.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

function setupWith(change: (setup: Record<string, Record<string, unknown>>) => unknown): string {
  writeFileSync(join(folder, 'setup.json'), JSON.stringify(change(JSON.parse(readFileSync(SETUP, 'utf8')))));
  return 'setup.json';
}

describe('linejudge review', () => {
  it("gives the call in a coach's words, for a file whose name starts with a dash", () => {
    copyFileSync(VIDEO, join(folder, '-first down é.mp4'));
    const { stdout, stderr } = linejudge('review', '-first down é.mp4', '--setup', SETUP);
    expect(stderr).toBe('');
    expect(stdout).toMatch(/^Tackled at the 29, loss of 1\.[234]/);
  });

  it('still calls the play with a height in centimeters, and says that it did without it', () => {
    const setup = setupWith((clean) => ({ ...clean, cameraHeightMm: 106 }));
    const { stdout, stderr } = linejudge('review', VIDEO, '--setup', setup);
    expect(stderr).toMatch(/^linejudge: No lens sees this picture from the height you gave.*\n$/);
    expect(stdout).toMatch(/^Tackled at the 29, loss of 1\.[234]/);
  });
});

it('linejudge calibrate finds the goal lines', () => {
  const { goalLineCornersPx } = JSON.parse(linejudge('calibrate', VIDEO, '--json').stdout);
  const misses = truth.goalLineCornersPx.map((corner, index) => pixelsApart(corner, goalLineCornersPx[index]));
  expect(Math.max(...misses)).toBeLessThan(1);
});

describe('bad input gets one line that names the cause', () => {
  const noField = () => madeByFfmpeg('bars.mp4', '-f lavfi -i smptebars=s=1280x720:d=0.3');
  const still = () => madeByFfmpeg('still.mp4', ['-i', VIDEO], '-frames:v 5');
  const tapOnNobody = () => setupWith((setup) => ({ ...setup, play: { ...setup.play, holder: { pixel: [5, 5] } } }));
  const asList = () => setupWith(({ play, ...rest }) => ({ ...rest, plays: [play] }));

  it.each([
    [/No field found/, () => ['review', noField(), '--setup', SETUP]],
    [/No field found/, () => ['calibrate', noField()]],
    [/No player was seen at pixel \(5, 5\)/, () => ['review', VIDEO, '--setup', tapOnNobody()]],
    [/the board never runs/, () => ['review', still(), '--setup', asList()]],
    [/name one video and its setup/, () => ['review', VIDEO]],
    [/no such file/, () => ['review', VIDEO, '--setup', 'missing.json']],
    [/unknown option '--jsno'/, () => ['calibrate', VIDEO, '--jsno']],
  ])('%s', (cause, args) => {
    const { status, stdout, stderr } = linejudge(...args());
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^linejudge: .*\n$/);
    expect(stderr).toMatch(cause);
  });
});

it('is unsure of a play that its setup says was cut off', () => {
  const start = madeByFfmpeg('start.mp4', ['-i', VIDEO], '-frames:v 12 -c copy');
  const setup = setupWith((clean) => ({ ...clean, cutOff: 'The camera was unplugged.' }));
  const { ruling } = JSON.parse(linejudge('review', start, '--setup', setup, '--json').stdout);
  expect(ruling).toMatchObject({ kind: 'live', certain: false });
});

it('calibrates part of a field by the line that its own refusal gives as an example', () => {
  const half = madeByFfmpeg('half.jpg', ['-i', VIDEO], '-frames:v 1 -vf crop=1100:1080:0:0 -q:v 2');
  const [example] = /(?<=--landmark )[\d,]+/.exec(linejudge('calibrate', half).stderr)!;
  const cornersOf = (...args: string[]) =>
    JSON.parse(linejudge('calibrate', ...args, '--json').stdout).goalLineCornersPx;
  expect(pixelsApart(cornersOf(half, '--landmark', example)[0], cornersOf(VIDEO)[0])).toBeLessThan(1);
  expect(linejudge('calibrate', half, '--landmark', '30').stderr).toMatch(/--landmark takes a yard/);
});
