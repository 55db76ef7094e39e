import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createCameraLock } from '../../../../src/ui/platform/camera/camera-lock';

const MODES = { focusMode: 'focusDistance', exposureMode: 'exposureTime', whiteBalanceMode: 'colorTemperature' };
const RIGHT = { focusDistance: 0.8, exposureTime: 160, colorTemperature: 4200 };

/**
 * A camera as Chromium drives it: its settings are read when it opens, before it has settled, and again after each change.
 * On Windows nothing is written without a value. On Android a manual focus and exposure go to defaults.
 */
function cameraOn(system: 'Windows' | 'Android', leftManual = false) {
  vi.stubGlobal('navigator', { userAgent: `Mozilla/5.0 (${system})` });
  const automatic = Object.fromEntries(Object.keys(MODES).map((mode) => [mode, leftManual ? 'manual' : 'continuous']));
  const real = { ...RIGHT, ...automatic };
  let cached = { ...real, focusDistance: 0.1, exposureTime: 10, colorTemperature: 6500 };
  let wasEverSpoiled = false;
  const look = () => [
    100 * (real.exposureTime / 160),
    100 * (real.exposureTime / 160),
    100 * (real.exposureTime / 160) * (real.colorTemperature / 4200),
    real.focusDistance === RIGHT.focusDistance ? 6 : 3,
  ];
  const track = {
    getCapabilities: () => Object.fromEntries(Object.keys(MODES).map((mode) => [mode, ['manual', 'continuous']])),
    getSettings: () => cached,
    async applyConstraints({ advanced: [wanted] }) {
      const [mode, value] = Object.entries(MODES).find(([each]) => each in wanted)!;
      if (wanted[mode] === 'continuous') Object.assign(real, wanted, { [value]: RIGHT[value] });
      else if (system === 'Windows') Object.assign(real, value in wanted && wanted);
      else Object.assign(real, wanted, (mode !== 'whiteBalanceMode' || value in wanted) && { [value]: 1 });
      wasEverSpoiled ||= Object.keys(RIGHT).some((name) => real[name] !== RIGHT[name]);
      cached = { ...real };
    },
  };
  const lock = createCameraLock(track as never, async () => look());
  const modes = () => Object.keys(MODES).map((mode) => real[mode]);
  return { lock, track, real, modes, wasEverSpoiled: () => wasEverSpoiled };
}

async function settled<Value>(work: Promise<Value>) {
  await vi.runAllTimersAsync();
  return work;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('holds a webcam at the settings that it has now, not those that it opened with', async () => {
  const { lock, modes, wasEverSpoiled } = cameraOn('Windows');
  expect(await settled(lock.set(true))).toEqual(['focus', 'exposure', 'white balance']);
  expect(modes()).toEqual(['manual', 'manual', 'manual']);
  expect(wasEverSpoiled()).toBe(false);
});

it('holds only the color on Android', async () => {
  const { lock, wasEverSpoiled } = cameraOn('Android');
  expect(await settled(lock.set(true))).toEqual(['white balance']);
  expect(wasEverSpoiled()).toBe(false);
});

it.each([
  ['focusDistance', ['exposure', 'white balance']],
  ['exposureTime', ['focus', 'white balance']],
  ['colorTemperature', ['focus', 'exposure']],
])('undoes the lock of a camera that misreports its %s, and keeps the others', async (value, kept) => {
  const { lock, track, real } = cameraOn('Windows');
  const { getSettings } = track;
  track.getSettings = () => ({ ...getSettings(), [value]: RIGHT[value] / 2 });
  expect(await settled(lock.set(true))).toEqual(kept);
  expect(real).toMatchObject(RIGHT);
});

it('does not claim a lock that was not written', async () => {
  const { lock, track } = cameraOn('Windows');
  const { getSettings } = track;
  track.getSettings = () => ({ ...getSettings(), focusDistance: undefined });
  expect(await settled(lock.set(true))).toEqual(['exposure', 'white balance']);
});

it('frees a camera that was left locked, and leaves none locked when it closes in mid-trial', async () => {
  const { lock, modes } = cameraOn('Windows', true);
  await lock.set(false);
  expect(modes()).toEqual(['continuous', 'continuous', 'continuous']);
  const locking = lock.set(true);
  await vi.advanceTimersByTimeAsync(800);
  expect(modes()).toEqual(['manual', 'manual', 'continuous']);
  await lock.release();
  await settled(locking);
  expect(modes()).toEqual(['continuous', 'continuous', 'continuous']);
});
