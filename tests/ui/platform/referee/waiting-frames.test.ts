import { expect, it, vi } from 'vitest';
import { range } from '../../../../src/geometry/statistics';
import { WaitingFrames } from '../../../../src/ui/platform/referee/waiting-frames';

vi.mock('../../../../src/ui/platform/video/own-copy', () => ({ ownCopy: async (lent) => lent.copy() }));

/** A camera at 60 frames a second, which knows what became of its frames and of their copies. */
function camera() {
  const waiting = new WaitingFrames();
  const open = new Set();
  const dropped = [];
  const opened = (isLent) => {
    const frame = { isLent, close: () => open.delete(frame), copy: () => opened(false) };
    open.add(frame);
    return frame;
  };
  const send = (index) =>
    waiting.add({ given: { frame: opened(true), time: index / 60 }, done: (seen) => seen || dropped.push(index) });
  const see = () => {
    const given = waiting.next()?.given;
    given?.frame.close();
    return given && Math.round(60 * given.time);
  };
  const seeAll = () => range(1, 200).flatMap(() => see() ?? []);
  return { waiting, open, dropped, send, see, seeAll };
}
const copiesMade = () => new Promise((resolve) => setTimeout(resolve));

it('keeps every frame of a short stall, in order, and gives the camera its buffers back', async () => {
  const { open, dropped, send, seeAll } = camera();
  range(0, 20).forEach(send);
  await copiesMade();
  expect([...open].map(({ isLent }) => isLent)).toEqual(Array(21).fill(false));
  expect(seeAll()).toEqual(range(0, 20));
  expect(dropped).toEqual([]);
});

it('thins a longer stall, keeps the newest frame, and accounts for the rest', async () => {
  const { open, dropped, send, seeAll } = camera();
  range(0, 40).forEach(send);
  await copiesMade();
  const seen = seeAll();
  expect(seen.at(-1)).toBe(40);
  expect(seen.length).toBeLessThanOrEqual(25);
  expect([...seen, ...dropped].toSorted((a, b) => a - b)).toEqual(range(0, 40));
  expect(open.size).toBe(0);
});

it('gives a referee that is always too slow the newest frame, so that its whistle is not late', () => {
  const { send, see } = camera();
  const lateness = range(0, 300).flatMap((index) => {
    send(index);
    return index % 3 === 2 ? [index - see()] : [];
  });
  expect(new Set(lateness.slice(40))).toEqual(new Set([0]));
});

it('closes frames that are dropped while they are being copied', async () => {
  const { waiting, open, dropped, send } = camera();
  range(0, 5).forEach(send);
  waiting.dropAll();
  await copiesMade();
  expect(dropped).toEqual(range(0, 5));
  expect(open.size).toBe(0);
});
