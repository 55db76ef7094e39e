import openCvUrl from '@techstark/opencv-js/dist/opencv.js?url';
import simdUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import plainUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';

const MODEL_URLS = import.meta.glob<string>('/models/*.{bin,json}', { query: '?url', import: 'default', eager: true });

/** A host that compresses does not say how much will arrive, and OpenCV.js is nearly all of it. */
const ABOUT_BYTES = 14e6;

export const TFJS_WASM_URLS = {
  'tfjs-backend-wasm.wasm': plainUrl,
  'tfjs-backend-wasm-simd.wasm': simdUrl,
  // Never asked for, since threads are off, but the library wants all three named.
  'tfjs-backend-wasm-threaded-simd.wasm': simdUrl,
};

async function fetchFile(url: string, onBytes: (count: number) => void): Promise<Blob> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) throw new Error(`${url.split('/').at(-1)} did not arrive`);
  const parts: BlobPart[] = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(parts);
}

/** Fetches the models, and draws the libraries into the browser's cache, where progress can be shown. */
export async function fetchVisionFiles(
  onProgress: (fraction: number) => void,
): Promise<(file: string) => Promise<ArrayBuffer>> {
  let bytes = 0;
  let percent = 0;
  const count = (more: number): void => {
    bytes += more;
    const reached = Math.min(100, Math.floor((100 * bytes) / ABOUT_BYTES));
    if (reached > percent) onProgress((percent = reached) / 100);
  };
  const [models] = await Promise.all([
    Promise.all(Object.entries(MODEL_URLS).map(async ([path, url]) => [path, await fetchFile(url, count)] as const)),
    fetchFile(openCvUrl, count),
    fetchFile(simdUrl, count),
  ]);
  return async (file) => {
    const model = models.find(([path]) => path === `/models/${file}`);
    if (!model) throw new Error(`the model ${file} is missing`);
    return model[1].arrayBuffer();
  };
}
