import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { withSpy } from './browser/support/camera';
import { benchClip, button, finishedCall } from './browser/support/play';
import { sharedApp } from './browser/support/shared-app';

const app = sharedApp();

// The limits are the bench's own for a right call.
function expectTrueCall({ ruling }, truth) {
  expect(ruling).toMatchObject({ kind: truth.ruling.kind, certain: true });
  expect(Math.abs(ruling.time - truth.ruling.time)).toBeLessThanOrEqual(0.05);
  expect(Math.abs(ruling.spotYard - truth.ruling.spotYard)).toBeLessThanOrEqual(0.25);
}

it('calls a clip right on the command line', () => {
  const { video, truth } = benchClip('tackle-1');
  const args = ['bin/linejudge.js', 'review', video, '--setup', video.replace(/mp4$/, 'setup.json'), '--json'];
  const record = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }));
  expectTrueCall(record, truth);
  expect(record.frames).toHaveLength(truth.frames.length);
  expect(record.frames[0].bases).toHaveLength(22);
});

it('calls the demo right in the browser', async () => {
  const page = await app.open('/', { prepare: withSpy });
  await button(page, 'Watch the demo').click();
  const { words, record } = await finishedCall(page);
  expect(words).toMatch(/Tackled at the 29, loss of 1\.\d/);
  expectTrueCall(record, benchClip('tackle-2').truth);
});
