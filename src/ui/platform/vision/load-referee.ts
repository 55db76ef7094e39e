import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { env } from '@tensorflow/tfjs';
import { createReferee, type RefereeOptions } from '../../../engine/referee/referee';
import type { Referee } from '../../../engine/referee/types';
import { fetchVisionFiles, TFJS_WASM_URLS } from './vision-files';

/** The rest of the bar is for compiling what has arrived. */
const DOWNLOAD_SHARE = 0.85;

// One core is the budget, and the threaded build does not survive bundling.
env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
setWasmPaths(TFJS_WASM_URLS);

let files: ReturnType<typeof fetchVisionFiles> | undefined;

/** A referee for a worker. Only the first call downloads the libraries and models. */
export async function loadReferee(
  options: Pick<RefereeOptions, 'measurements' | 'refine'>,
  onProgress?: (fraction: number) => void,
): Promise<Referee> {
  const readModel = await (files ??= fetchVisionFiles((done) => onProgress?.(done * DOWNLOAD_SHARE)));
  return createReferee({ ...options, readModel, now: () => performance.now() });
}
