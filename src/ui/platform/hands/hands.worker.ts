import './own-origin-only';
import { expose } from 'comlink';
import { HandLandmarker } from '@mediapipe/tasks-vision';
// @ts-expect-error The package has no types for its WebAssembly loader.
import ModuleFactory from '@mediapipe/tasks-vision/vision_wasm_module_internal.js';
import wasmBinaryPath from '@mediapipe/tasks-vision/vision_wasm_module_internal.wasm?url';
import modelAssetPath from '/.cache/hand-landmarker.task?url';
import type { Pixel } from '../../../geometry';
import { paintUpright, uprightSize, type FeedFrame } from '../video/feed';

/** Each hand's landmarks. */
export type Hands = readonly (readonly Pixel[])[];

/** The models look at about 200 pixels, so more would only cost time. */
const WIDTH_PX = 640;
const MOST_HANDS = 4;

const canvas = new OffscreenCanvas(1, 1);

// The library cannot load its own script in a module worker, and takes it from here instead.
Object.assign(self, { ModuleFactory });

async function loadLandmarker(): Promise<HandLandmarker> {
  // The library takes pictures only as WebGL textures, and Safari has none in a worker before 17. On the page it would
  // hold up the camera's frames.
  if (!new OffscreenCanvas(1, 1).getContext('webgl')) throw new Error('This browser has no WebGL in a worker.');
  return HandLandmarker.createFromOptions(
    { wasmLoaderPath: '', wasmBinaryPath },
    {
      baseOptions: { modelAssetPath, delegate: 'CPU' },
      runningMode: 'VIDEO',
      numHands: MOST_HANDS,
      // Left to itself, it asks `document` for one in any WebKit whose user agent lacks "Version/17" or later.
      canvas: new OffscreenCanvas(1, 1),
    },
  );
}

let loading: Promise<HandLandmarker> | undefined;
const landmarker = (): Promise<HandLandmarker> => (loading ??= loadLandmarker());

const finder = {
  load: async (): Promise<void> => void (await landmarker()),
  async find(given: FeedFrame): Promise<Hands> {
    const { width, height } = uprightSize(given);
    paintUpright(canvas, given, WIDTH_PX);
    given.frame.close();
    const { landmarks } = (await landmarker()).detectForVideo(canvas, performance.now());
    return landmarks.map((hand) => hand.map(({ x, y }) => [x * width - 0.5, y * height - 0.5]));
  },
};

export type HandFinder = typeof finder;

expose(finder);
