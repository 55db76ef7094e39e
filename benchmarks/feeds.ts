import type { Page } from 'playwright-core';
import { withSpy } from '../tests/browser/support/camera';
import { benchClip, button } from '../tests/browser/support/play';
import { madeByFfmpeg } from '../tests/support/ffmpeg';
import { REFEREE_ALONE } from './alone';
import { openApp } from './section';

export const LOOP_CLIP = benchClip('tackle-2');

/** A 1080p play at 30 fps, forward and then backward, so that it can repeat with no jump. */
export const thereAndBack = (name: string, ...encoding: string[]): string =>
  madeByFfmpeg(
    name,
    ['-i', LOOP_CLIP.video],
    '-filter_complex split[there][copy];[copy]reverse[back];[there][back]concat -pix_fmt yuv420p',
    ...encoding,
  );

// The players never stand still long enough to be tapped, so the plays are called past the screen.
const KEEP_PLAYS_RUNNING = `{
  const send = (command) => spy.workers.referee.postMessage({ type: 'command', command });
  const play = ${JSON.stringify(LOOP_CLIP.setup.play)};
  setInterval(() => {
    const holder = spy.latestSight.bases.toSorted((a, b) => b.x - a.x)[0];
    send({ type: 'stop' });
    send({ type: 'arm', wholeClip: true, play: { ...play, holder: { id: holder.id } } });
  }, 5000);
}`;

export type Feed = { readonly fps: 30 | 60; readonly isAlone: boolean };

const KNOWN_TO_KEEP_UP = `localStorage.setItem('linejudge-table', '{"keepsUpAt60Fps":true}');`;

/** At 60, every other frame is a blend of its neighbors, so that the players keep their speed. */
const cameraFile = (fps: number): string =>
  fps === 30
    ? thereAndBack('loop.y4m')
    : madeByFfmpeg(
        'fast-loop.y4m',
        ['-i', thereAndBack('loop.mkv', '-c:v libx264 -preset ultrafast -qp 0')],
        `-vf framerate=${fps}`,
      );

/** The play screen on Chromium's fake camera, in real time, with a play called and recorded every five seconds. */
export async function withLiveFeed(
  measure: (page: Page) => Promise<void>,
  { fps, isAlone }: Feed = { fps: 30, isAlone: false },
): Promise<void> {
  const app = await openApp({
    args: [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${cameraFile(fps)}`,
      '--js-flags=--expose-gc',
    ],
  });
  try {
    const script = (fps === 60 ? KNOWN_TO_KEEP_UP : '') + (isAlone ? REFEREE_ALONE : '');
    const page = await app.open('/setup', {
      prepare: (opened) => withSpy(opened).then(() => opened.addInitScript({ content: `{${script}}` })),
    });
    await button(page, 'The lines match').click();
    await page.waitForFunction(isAlone ? 'spy.framesSent > 100' : 'spy.handCounts.length > 2');
    await page.evaluate(KEEP_PLAYS_RUNNING);
    await measure(page);
  } finally {
    await app.close();
  }
}
