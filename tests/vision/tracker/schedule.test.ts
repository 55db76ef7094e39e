import { expect, it } from 'vitest';
import { range } from '../../../src/geometry/statistics';
import { SCHEDULE } from '../../../src/vision/track/constants';
import { BLUE, body, FakeTable, RED } from './fake-table';

const FRAMES = 60;

/** 22 players who are running, and how often each is read in every one of the next frames. */
function readingsUnder(effortFor, options = {}) {
  const bodies = range(0, 21).map((index) =>
    body(-300 + 60 * (index % 2), -200 + 38 * (index >> 1), 0, index % 2 ? RED : BLUE, { speed: 60 }),
  );
  const table = new FakeTable(bodies, options).watch(0.5).run(0.5);
  const tracks = bodies.map((seen) => table.trackOf(seen));
  table.effort = { readings: 8, isCritical: () => false, weightOf: () => 1, ...effortFor(tracks) };
  const frames = range(1, FRAMES).map(() => {
    const before = tracks.map(({ timesRead }) => timesRead);
    const cropsBefore = table.cropsRead;
    table.run(1 / 30);
    const read = tracks.map(({ timesRead }, index) => timesRead > before[index]);
    return { read, crops: table.cropsRead - cropsBefore };
  });
  return { table, frames, timesRead: (index) => frames.filter(({ read }) => read[index]).length };
}

it('follows 22 players on eight crops a frame', () => {
  const { table, frames } = readingsUnder(() => ({}));
  expect(table.ids.filter(Boolean)).toHaveLength(22);
  expect(new Set(frames.map(({ crops }) => crops))).toEqual(new Set([8]));
});

it('reads the holder in every frame, and everybody a few times a second, with no crops to spare', () => {
  const { frames, timesRead } = readingsUnder(([holder]) => ({ readings: 0, isCritical: (track) => track === holder }));
  expect(timesRead(0)).toBe(FRAMES);
  const longest = Math.ceil(30 * SCHEDULE.longestSeconds);
  for (const start of range(0, FRAMES - longest))
    for (const index of range(1, 21))
      expect(frames.slice(start, start + longest).some(({ read }) => read[index])).toBe(true);
  expect(timesRead(1)).toBeLessThan(FRAMES / 4);
});

it('spends spare crops on the players who matter more', () => {
  const { timesRead } = readingsUnder(([blocker]) => ({ weightOf: (track) => (track === blocker ? 8 : 1) }));
  expect(timesRead(0)).toBeGreaterThan(1.5 * timesRead(1));
});

it('overspends on bases that are hard to see, and reads each in every frame', () => {
  const { timesRead } = readingsUnder(() => ({}), { sigmaMm: 0.7 });
  expect(range(0, 21).map(timesRead)).toEqual(Array(22).fill(FRAMES));
});

it('sees at once that a bystander has fallen', () => {
  const { table } = readingsUnder(() => ({ readings: 0 }));
  const track = table.trackOf(table.bodies[5]);
  Object.assign(table.bodies[5], { fallen: true, speed: 0 });
  table.run(1 / 30);
  expect(track.fallen).toBe(true);
});
