import { withLiveFeed, type Feed } from '../feeds';
import { median, percentile, type Section } from '../section';

const SECONDS = 30;
const FEEDS: Record<string, Feed> = {
  '60 fps, alone': { fps: 60, isAlone: true },
  '30 fps, with all': { fps: 30, isAlone: false },
};

const WATCH = `new Promise((resolve) => {
  const [times, frameMs, lateMs] = [[], [], []];
  spy.onSight = ({ time, stageMs }) => {
    times.push(time);
    frameMs.push(stageMs.total);
  };
  const probe = (dueMs) => setTimeout(() => {
    lateMs.push(performance.now() - dueMs);
    probe(performance.now() + 10);
  }, 10);
  probe(performance.now() + 10);
  setTimeout(() => resolve({ times, frameMs, lateMs }), ${1000 * SECONDS});
})`;

export default {
  summary: `${SECONDS} s of a 1080p camera: at 60 fps for the referee alone, and at 30 with recording and hands`,
  async run(report) {
    for (const [feedName, feed] of Object.entries(FEEDS)) {
      await withLiveFeed(async (page) => {
        const { times, frameMs, lateMs } = await page.evaluate<Record<string, number[]>>(WATCH);
        const sent = Math.round(feed.fps * (times.at(-1)! - times[0])) + 1;
        const figures = [
          { name: 'frames seen', value: times.length, unit: '' },
          { name: 'frames dropped', value: Math.max(0, sent - times.length), unit: '', atMost: 0 },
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
