import { sum } from '../../src/geometry/statistics';
import { withLiveFeed, type Feed } from '../feeds';
import { median, percentile, type Section } from '../section';

const SECONDS = 30;
const FEEDS: Record<string, Feed> = {
  '60 fps, alone': { fps: 60, isAlone: true },
  '30 fps, with all': { fps: 30, isAlone: false },
};

const WATCH = `new Promise((resolve) => {
  const [times, numbers, frameMs, lateMs] = [[], [], [], []];
  spy.onSight = ({ time, stageMs }) => {
    times.push(time);
    frameMs.push(stageMs.total);
  };
  const { referee } = spy.workers;
  const post = referee.postMessage.bind(referee);
  referee.postMessage = (message, transfer) => {
    const corner = new Uint8Array(6);
    const copied = message.frame?.copyTo(corner, { rect: { x: 0, y: 0, width: 2, height: 2 } });
    if (copied) numbers.push(copied.then(() => corner[0]));
    post(message, transfer);
  };
  const probe = (dueMs) => setTimeout(() => {
    lateMs.push(performance.now() - dueMs);
    probe(performance.now() + 10);
  }, 10);
  probe(performance.now() + 10);
  setTimeout(async () => resolve({ times, numbers: await Promise.all(numbers), frameMs, lateMs }), ${1000 * SECONDS});
})`;

/** How many numbers are missing from a count that goes round and round. The fake camera sends its first twice. */
function skipped(numbers: readonly number[]): number {
  const round = Math.max(...numbers) - Math.min(...numbers) + 1;
  return sum(numbers.slice(1).map((number, index) => Math.max(0, ((number - numbers[index] + round) % round) - 1)));
}

export default {
  summary: `${SECONDS} s of a 1080p camera: at 60 fps for the referee alone, and at 30 with recording and hands`,
  async run(report) {
    for (const [feedName, feed] of Object.entries(FEEDS)) {
      await withLiveFeed(async (page) => {
        const { times, numbers, frameMs, lateMs } = await page.evaluate<Record<string, number[]>>(WATCH);
        const due = Math.round(feed.fps * (times.at(-1)! - times[0])) + 1;
        const figures = [
          { name: 'frames seen', value: times.length, unit: '' },
          { name: 'frames dropped', value: skipped(numbers), unit: '', atMost: 0 },
          // The fake camera shares the cores, and where it is held up it falls behind the clock.
          { name: 'frames short of the clock', value: Math.max(0, due - times.length), unit: '', atMost: 0 },
          { name: 'whole frame, median', value: median(frameMs), unit: 'ms' },
          { name: 'whole frame, p99', value: percentile(frameMs, 0.99), unit: 'ms' },
          { name: 'wait for the page, p99', value: percentile(lateMs, 0.99), unit: 'ms', atMost: 50 },
          { name: 'wait for the page, longest', value: Math.max(...lateMs), unit: 'ms' },
        ];
        for (const figure of figures) report({ ...figure, name: `${feedName}: ${figure.name}` });
      }, feed);
    }
  },
} satisfies Section;
