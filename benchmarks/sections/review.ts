import { spawnSync } from 'node:child_process';
import { findProgram } from '../../scripts/find-program.js';
import { madeByFfmpeg } from '../../tests/support/ffmpeg';
import { LOOP_CLIP, thereAndBack } from '../feeds';
import { median, type Section } from '../section';

const ONE_CORE = findProgram('taskset') ? ['taskset', '--cpu-list', '0'] : [];
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const AS_THE_BENCH = '-c:v libx264 -preset veryfast -g 30 -b:v 7M';
const LOOP_FRAMES = 2 * LOOP_CLIP.truth.frames.length;
const [SHORT_LOOPS, LONG_LOOPS] = [3, 30];

function timed(...words: string[]) {
  const [program, ...args] = [...ONE_CORE, ...words];
  const startedMs = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1e9 });
  if (status !== 0) throw new Error(stderr.trim());
  return { ms: performance.now() - startedMs, stdout, stderr };
}

const decodeMs = (video: string): number =>
  timed('ffmpeg', '-v', 'error', '-threads', '1', '-i', video, '-f', 'null', '-').ms;

function review(video: string, frames: number) {
  const setup = LOOP_CLIP.video.replace('.mp4', '.setup.json');
  const command = ['bin/linejudge.js', 'review', video, '--setup', setup, '--json'];
  const { ms, stdout, stderr } = timed(process.execPath, '--import', PRINT_PEAK, ...command);
  const tracked = JSON.parse(stdout).frames.filter(({ bases }: { bases: unknown[] }) => bases.length > 0).length;
  if (tracked !== frames) throw new Error(`${tracked} of ${frames} frames were tracked.`);
  return { ms, peakMb: Number(stderr.trim().split('\n').at(-1)) / 1024, recordMb: stdout.length / 1e6 };
}

export default {
  summary: `"linejudge review" of 1080p against ffmpeg's decoding, ${ONE_CORE.length > 0 ? 'on one core' : 'on every core (no taskset)'}`,
  async run(report) {
    const loop = thereAndBack('loop.mp4', AS_THE_BENCH);
    const repeated = (times: number): string =>
      madeByFfmpeg('long.mp4', `-stream_loop ${times - 1}`, ['-i', loop], '-c copy');
    const opening = madeByFfmpeg('opening.mp4', ['-i', loop], '-frames:v 2 -c:v libx264');
    const [shortVideo, longVideo] = [repeated(SHORT_LOOPS), repeated(LONG_LOOPS)];

    const startUpMs = median([1, 2, 3].map(() => review(opening, 2).ms));
    const [short, long] = [review(shortVideo, SHORT_LOOPS * LOOP_FRAMES), review(longVideo, LONG_LOOPS * LOOP_FRAMES)];
    const perFrame = (ms: number): number => ms / (LONG_LOOPS * LOOP_FRAMES - 2);
    const [ours, ffmpeg] = [perFrame(long.ms - startUpMs), perFrame(decodeMs(longVideo) - decodeMs(opening))];
    report({ name: 'start-up and calibration', value: startUpMs, unit: 'ms' });
    report({ name: 'review, a frame', value: ours, unit: 'ms' });
    report({ name: 'ffmpeg decoding alone, a frame', value: ffmpeg, unit: 'ms' });
    report({ name: 'review against decoding', value: ours / ffmpeg, unit: 'times', atMost: 1.8 });
    report({ name: 'ten times the recording takes', value: long.ms / short.ms, unit: 'times', atMost: 11 });
    report({ name: 'the same, start-up aside', value: (long.ms - startUpMs) / (short.ms - startUpMs), unit: 'times' });
    report({ name: `peak memory, ${SHORT_LOOPS * LOOP_FRAMES} frames`, value: short.peakMb, unit: 'MB' });
    report({ name: `peak memory, ${LONG_LOOPS * LOOP_FRAMES} frames`, value: long.peakMb, unit: 'MB' });
    report({ name: 'growth of the tracks, as JSON', value: long.recordMb - short.recordMb, unit: 'MB' });
  },
} satisfies Section;
