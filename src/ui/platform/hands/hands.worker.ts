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

const loading = HandLandmarker.createFromOptions(
  { wasmLoaderPath: '', wasmBinaryPath },
  { baseOptions: { modelAssetPath, delegate: 'CPU' }, runningMode: 'VIDEO', numHands: MOST_HANDS },
);

const finder = {
  load: async (): Promise<void> => void (await loading),
  async find(given: FeedFrame): Promise<Hands> {
    const { width, height } = uprightSize(given);
    paintUpright(canvas, given, WIDTH_PX);
    given.frame.close();
    const { landmarks } = (await loading).detectForVideo(canvas, performance.now());
    return landmarks.map((hand) => hand.map(({ x, y }) => [x * width - 0.5, y * height - 0.5]));
  },
};

export type HandFinder = typeof finder;

expose(finder);
