import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { madeByFfmpeg } from '../support/ffmpeg';

const survey = (...args: string[]) =>
  spawnSync(process.execPath, ['bin/linejudge.js', 'survey', ...args], { encoding: 'utf8' });
const PICTURE = 'fixtures/bench/grids/square-1.jpg';

it('lists the miniatures for a person', () => {
  expect(survey(PICTURE, '--grid', 'square').stdout).toMatch(
    /^Miniatures on the square grid: \d+\n {2}team 0, cell \(/,
  );
});

it('takes four corners and a count, and says that nothing confirms them', () => {
  const corners = ['--corners', '600,300,900,300,900,600,600,600', '--cells', '3x3'];
  const result = JSON.parse(survey(PICTURE, '--grid', 'square', ...corners, '--json').stdout);
  expect(result).toMatchObject({ cells: [3, 3], cautions: [expect.stringMatching(/corners and count alone/)] });
});

it('says so where the grid fades out part way across the mat, and not otherwise', () => {
  const blurRight = '-vf split[a][b];[b]crop=iw/2:ih:iw/2:0,gblur=sigma=20[c];[a][c]overlay=W/2 -q:v 2';
  const [whole, faded] = [PICTURE, madeByFfmpeg('faded.jpg', ['-i', PICTURE], blurRight)].map(
    (picture) => JSON.parse(survey(picture, '--grid', 'square', '--json').stdout).cautions,
  );
  expect([whole, faded]).toEqual([undefined, [expect.stringMatching(/found over [34]\d% of the picture.*--corners/)]]);
});

it.each([
  [[PICTURE], /--grid square or --grid hex/],
  [['--grid', 'hex'], /name one picture/],
  [['missing.jpg', '--grid', 'hex'], /missing\.jpg/],
  [[PICTURE, '--grid', 'hex'], /It has a square grid. Use --grid square/],
  [[PICTURE, '--grid', 'square', '--corners', '1,2,3'], /eight numbers/],
  [[PICTURE, '--grid', 'square', '--cells', '4x4'], /needs --corners/],
  [[PICTURE, '--grid', 'square', '--corners', '0,0,90,0,90,90,0,90', '--cells', '4x0'], /two whole numbers/],
  [[PICTURE, '--grid', 'square', '--corners', '0,0,9000,0,90,90,0,90'], /\(9000, 0\) is outside the picture/],
])('refuses %j in one line', (args, cause) => {
  const { status, stdout, stderr } = survey(...args);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});
