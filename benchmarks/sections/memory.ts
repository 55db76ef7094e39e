import type { Page, Worker } from 'playwright-core';
import { workerNamed } from '../../tests/browser/support/camera';
import { withLiveFeed } from '../feeds';
import type { Section } from '../section';

const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const SETTLING_MS = 30_000;

// Every Mat, whether constructed or returned, gets its JavaScript handle from `Object.create`.
const COUNT_IN_WORKER = `(async () => {
  const { Mat } = await self.cv;
  const [mats, frames] = [new Set(), new Set()];
  const [create, remove, close] = [Object.create, Mat.prototype.delete, VideoFrame.prototype.close];
  Object.create = (...given) => {
    const made = create(...given);
    if (given[0] === Mat.prototype) mats.add(made);
    return made;
  };
  Mat.prototype.delete = function () { mats.delete(this); remove.call(this); };
  VideoFrame.prototype.close = function () { frames.delete(this); close.call(this); };
  const obey = onmessage;
  onmessage = (event) => { if (event.data.frame) frames.add(event.data.frame); obey(event); };

  let kernels = 0;
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct: (Real, given) => (kernels++, new Real(...given)) });

  const probe = new Mat();
  if (mats.size !== 1) throw new Error('Mats are not being counted.');
  probe.delete();
  self.counts = () => ({ tensors: _tfengine.memory().numTensors, mats: mats.size, frames: frames.size, kernels });
})()`;

/** The least of several looks, which leaves out whatever is in use just then. */
async function heldBy(page: Page, worker: Worker): Promise<Record<string, number>> {
  const tools = await page.context().newCDPSession(page);
  const looks: Record<string, number>[] = [];
  for (let look = 0; look < 10; look++) {
    await Promise.all([page.evaluate('gc()'), worker.evaluate('gc()')]);
    const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    looks.push({ ...(await worker.evaluate<object>('counts()')), pageMb: (usedSize + backingStorageSize) / 1e6 });
    await page.waitForTimeout(300);
  }
  return Object.fromEntries(Object.keys(looks[0]).map((name) => [name, Math.min(...looks.map((look) => look[name]))]));
}

export default {
  summary: `growth over ${MINUTES} minutes of camera (BENCH_MINUTES changes that)`,
  run: (report) =>
    withLiveFeed(async (page) => {
      let abandoned = 0;
      page.on('console', (message) => (abandoned += Number(/VideoFrame was garbage collected/.test(message.text()))));
      // The spy would otherwise keep every record.
      await page.evaluate('spy.onSight = () => (spy.events.length = spy.commands.length = 0)');
      const worker = await workerNamed(page, 'referee');
      await worker.evaluate(COUNT_IN_WORKER);
      await page.waitForTimeout(SETTLING_MS);

      const [before, framesBefore] = [await heldBy(page, worker), await page.evaluate<number>('spy.framesSent')];
      await page.waitForTimeout(60_000 * MINUTES);
      const after = await heldBy(page, worker);
      const growth = (name: string): number => after[name] - before[name];
      report({ name: 'frames seen', value: (await page.evaluate<number>('spy.framesSent')) - framesBefore, unit: '' });
      report({ name: 'more tensors', value: growth('tensors'), unit: '', atMost: 0 });
      report({ name: 'more Mats', value: growth('mats'), unit: '', atMost: 0 });
      report({ name: 'more kernel memories', value: growth('kernels'), unit: '', atMost: 0 });
      report({ name: 'more open frames in the worker', value: growth('frames'), unit: '', atMost: 0 });
      report({ name: 'frames never closed, anywhere', value: abandoned, unit: '', atMost: 0 });
      report({ name: 'growth of the page’s heap', value: growth('pageMb'), unit: 'MB' });
    }),
} satisfies Section;
