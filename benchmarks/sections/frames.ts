import type { Page } from 'playwright-core';
import type { App } from '../../tests/browser/support/app';
import { playTo, withCamera } from '../../tests/browser/support/camera';
import { benchClip, callPlay, finishedCall, type Clip } from '../../tests/browser/support/play';
import { AFTER_DRAWING, REFEREE_ALONE } from '../alone';
import { runArucoOnEachFrame } from '../aruco';
import { median, openApp, percentile, type Figure, type Section } from '../section';

/** All 1080p with 22 bases, and all ended by a touch. */
const CLIPS = ['tackle-1', 'tackle-2', 'tackle-3', 'tackle-4', 'tackle-5', 'sack-1'].map(benchClip);
/** ArUco sees the same picture whatever the play, so two plays give it enough runs. */
const ARUCO_CLIPS = CLIPS.slice(0, 2);

/** The speed targets are for the referee alone. On idle cores its frames come late, so its whistle is not timed. */
const SCRIPTS = { 'idle cores': AFTER_DRAWING + REFEREE_ALONE, alone: REFEREE_ALONE, 'with all': '' };
type Condition = keyof typeof SCRIPTS;

type Seen = { time: number; stageMs: Record<string, number>; roundTripMs: number; whistled: boolean };

const NOTE_SIGHTS = `globalThis.seen = [];
  spy.onSight = ({ time, stageMs, events }) => seen.push({
    time, stageMs, roundTripMs: performance.now() - spy.sentAtMs, whistled: events.some(({ type }) => type === 'whistle'),
  })`;

async function atTheSnap(app: App, clip: Clip, condition: Condition): Promise<Page> {
  await app.closePages();
  const page = await app.open('/setup', {
    prepare: withCamera(clip.video, SCRIPTS[condition] + NOTE_SIGHTS),
  });
  await callPlay(page, clip);
  // The calibration is confirmed in the camera's first second, which no snap falls in.
  await page.waitForFunction('spy.framesSent > 30');
  if (condition === 'with all') await page.waitForFunction('spy.handCounts.length > 1');
  return page;
}

async function timeAruco(page: Page, clip: Clip): Promise<number[]> {
  const timesMs = await runArucoOnEachFrame(page, clip.video);
  await playTo(page);
  return timesMs();
}

async function watchPlay(page: Page, clip: Clip) {
  const first = await page.evaluate<number>('seen.length');
  await playTo(page);
  const { ruling } = (await finishedCall(page)).record;
  const seen = await page.evaluate<Seen[]>('seen');
  const deciding = seen.find(({ time }) => time >= ruling.time)!;
  const whistle = seen.find(({ whistled }) => whistled)!;
  return {
    calibrationMs: seen[0].roundTripMs,
    frames: seen.slice(first, first + clip.truth.frames.length),
    // The frames that the referee waited for, as a camera would pace them, and then its work on the last.
    whistleMs: 1000 * Math.max(0, whistle.time - deciding.time) + whistle.roundTripMs,
  };
}

async function measure(app: App, condition: Condition, report: (figure: Figure) => void): Promise<void> {
  const plays: Awaited<ReturnType<typeof watchPlay>>[] = [];
  const arucoMs: number[] = [];
  for (const clip of CLIPS) {
    plays.push(await watchPlay(await atTheSnap(app, clip, condition), clip));
    if (ARUCO_CLIPS.includes(clip)) arucoMs.push(...(await timeAruco(await atTheSnap(app, clip, condition), clip)));
  }

  const frames = plays.flatMap((play) => play.frames);
  const timesOf = (stage: string): number[] => frames.map(({ stageMs }) => stageMs[stage] ?? 0);
  report({ name: 'frames timed', value: frames.length, unit: '' });
  for (const stage of new Set(frames.flatMap(({ stageMs }) => Object.keys(stageMs)))) {
    if (stage === 'total') continue;
    report({ name: `${stage}, median`, value: median(timesOf(stage)), unit: 'ms' });
    report({ name: `${stage}, p99`, value: percentile(timesOf(stage), 0.99), unit: 'ms' });
  }
  const totalMs = timesOf('total');
  const target = (limit: Partial<Figure>): Partial<Figure> => (condition === 'alone' ? limit : {});
  report({ name: 'whole frame, median', value: median(totalMs), unit: 'ms', ...target({ atMost: 4 }) });
  report({ name: 'whole frame, p99', value: percentile(totalMs, 0.99), unit: 'ms', ...target({ atMost: 12 }) });
  report({ name: 'ArUco, 22 markers, one window, median', value: median(arucoMs), unit: 'ms' });
  const speed = median(arucoMs) / median(totalMs);
  report({ name: 'speed against ArUco', value: speed, unit: 'times', ...target({ atLeast: 5 }) });
  if (condition === 'idle cores') return;
  const slowest = (name: 'whistleMs' | 'calibrationMs'): number => Math.max(...plays.map((play) => play[name]));
  report({ name: 'deciding frame to whistle, slowest', value: slowest('whistleMs'), unit: 'ms', atMost: 100 });
  report({ name: 'calibration and first players, slowest', value: slowest('calibrationMs'), unit: 'ms', atMost: 2000 });
}

export default {
  summary: 'a 1080p frame with 22 bases in the browser worker, against ArUco, with more and less going on beside it',
  async run(report) {
    const app = await openApp();
    try {
      for (const condition of Object.keys(SCRIPTS) as Condition[])
        await measure(app, condition, (figure) => report({ ...figure, name: `${condition}: ${figure.name}` }));
    } finally {
      await app.close();
    }
  },
} satisfies Section;
