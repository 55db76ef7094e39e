import { afterEach, expect, it, vi } from 'vitest';
import { range } from '../../../../src/geometry/statistics';
import { openCamera, rememberPace } from '../../../../src/ui/platform/camera/camera-device';
import { watchPace } from '../../../../src/ui/platform/camera/pace';

type Run = { frames?: number; costMs?: (frame: number) => number; dropped?: number };

/** Between runs the board is still, and frames are slow and dropped, as they are while the models load. */
function verdictsOn(...runs: Run[]): boolean[] {
  const verdicts: boolean[] = [];
  const hear = watchPace((keepsUp) => verdicts.push(keepsUp));
  let droppedSoFar = 0;
  for (const { frames = 90, costMs = () => 4, dropped = 0 } of runs) {
    hear({ activity: 'still', stageMs: { total: 900 } }, (droppedSoFar += 25));
    for (const frame of range(1, frames))
      hear({ activity: 'running', stageMs: { total: costMs(frame) } }, droppedSoFar);
    hear({ activity: 'stopped', stageMs: { total: 1 } }, (droppedSoFar += dropped));
  }
  return verdicts;
}

afterEach(() => void vi.unstubAllGlobals());

it('finds that a device keeps up where its running frames are quick, a few searches aside', () => {
  expect(verdictsOn({}, { costMs: (frame) => (frame % 20 === 0 ? 30 : 4) })).toEqual([true, true]);
});

it('finds that it does not where they are slow or dropped, and judges each run afresh', () => {
  expect(verdictsOn({ costMs: () => 14 }, { dropped: 4 }, {})).toEqual([false, false, true]);
});

it('draws nothing from a short run', () => expect(verdictsOn({ frames: 10 })).toEqual([]));

it('asks the camera for 30 frames a second, and for 60 only while the device is known to keep up', async () => {
  const asked: number[] = [];
  const getUserMedia = async ({ video }) => asked.push(video.frameRate.ideal);
  vi.stubGlobal('isSecureContext', true).stubGlobal('VideoFrame', class {});
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  await openCamera();
  for (const keepsUp of [true, false]) {
    await rememberPace(keepsUp);
    await openCamera();
  }
  expect(asked).toEqual([30, 60, 30]);
});
