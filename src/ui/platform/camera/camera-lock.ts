import { mean } from '../../../geometry';
import { createQueue } from '../state/queue';
import { sleep } from '../state/sleep';

const AUTOMATICS = [
  { name: 'focus', mode: 'focusMode', value: 'focusDistance' },
  { name: 'exposure', mode: 'exposureMode', value: 'exposureTime' },
  { name: 'white balance', mode: 'whiteBalanceMode', value: 'colorTemperature' },
] as const;

type Automatic = (typeof AUTOMATICS)[number];

/** The mean of each color, and the mean step between neighboring pixels. */
export type Look = readonly number[];

/** How long a lens or a shutter takes to reach a new setting. */
const TAKES_EFFECT_MS = 700;
/** A still camera's look wavers by about a hundredth, and half a stop or a visible blur changes it by a fifth. */
const MOST_CHANGE = 0.08;
const PATCH_PX = 384;

/** From the middle of the picture at full size, since scaling it down would hide a blur. */
export function lookOf(frame: VideoFrame): Look {
  const context = new OffscreenCanvas(PATCH_PX, PATCH_PX).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(frame, (PATCH_PX - frame.displayWidth) >> 1, (PATCH_PX - frame.displayHeight) >> 1);
  const { data } = context.getImageData(0, 0, PATCH_PX, PATCH_PX);
  const [red, green, blue] = [0, 1, 2].map((color) => data.filter((_, at) => at % 4 === color));
  const steps = green.slice(1).map((value, at) => Math.abs(value - green[at]));
  return [red, green, blue, steps].map(mean);
}

const hasChanged = (before: Look, after: Look): boolean =>
  before.some((value, at) => Math.abs(after[at] - value) > MOST_CHANGE * value);

/** Chrome there offers a manual focus and exposure, but sets them to fixed defaults. Its color lock needs no value. */
const isAndroid = (): boolean => navigator.userAgent.includes('Android');

export type CameraLock = {
  /** Resolves with the names of the automatics that are now held. */
  set(locked: boolean): Promise<string[]>;
  /** Frees them at once, whatever is being tried. */
  release(): Promise<void>;
};

/**
 * Holds focus, exposure and white balance where they are, so that a passing hand does not make the camera hunt.
 * Cameras do not always hold what they say, so each is tried alone and undone if the picture changes.
 * `nextLook` gives nothing once the camera has closed.
 */
export function createCameraLock(track: MediaStreamTrack, nextLook: () => Promise<Look | undefined>): CameraLock {
  const inTurn = createQueue();
  let isWanted = false;

  function offered(): Automatic[] {
    const modes = (track.getCapabilities?.() ?? {}) as Record<string, string[] | undefined>;
    return AUTOMATICS.filter(({ mode }) => ['manual', 'continuous'].every((each) => modes[mode]?.includes(each)));
  }

  const settings = (): Record<string, unknown> => ({ ...track.getSettings() });
  // What a camera refuses shows in its settings.
  const apply = (wanted: object): Promise<void> => track.applyConstraints({ advanced: [wanted] }).catch(() => {});
  const free = ({ mode }: Automatic): Promise<void> => apply({ [mode]: 'continuous' });
  const freeAll = async (): Promise<void> => void (await Promise.all(offered().map(free)));

  async function hold(automatic: Automatic): Promise<boolean> {
    const { mode, value } = automatic;
    // Chromium reads the camera's settings only when it opens, and after a change.
    await free(automatic);
    const before = await nextLook();
    if (!before || !isWanted) return false;
    const now = isAndroid() ? undefined : settings()[value];
    await apply({ [mode]: 'manual', ...(now !== undefined && { [value]: now }) });
    await sleep(TAKES_EFFECT_MS);
    const after = await nextLook();
    if (after && !hasChanged(before, after) && settings()[mode] !== 'continuous') return true;
    await free(automatic);
    await sleep(TAKES_EFFECT_MS);
    return false;
  }

  async function holdAll(): Promise<string[]> {
    const held: string[] = [];
    for (const automatic of offered().filter(({ name }) => !isAndroid() || name === 'white balance'))
      if (isWanted && (await hold(automatic))) held.push(automatic.name);
    return held;
  }

  return {
    set(locked) {
      isWanted = locked;
      return inTurn(() => (locked ? holdAll() : freeAll().then(() => [])));
    },
    release() {
      isWanted = false;
      return freeAll();
    },
  };
}
