import { transfer } from 'comlink';
import { sleep } from '../state/sleep';
import { connect } from '../workers/connect';
import type { ReadCodes } from './scanner.worker';

/** Leaves most of the processor to the referee, who may be watching the same camera. */
const REST_MS = 250;

/** Looks for QR codes in a playing video until the signal aborts. Rejects if the reader fails. */
export async function scanVideo(
  video: HTMLVideoElement,
  onCodes: (codes: number[][]) => void,
  signal: AbortSignal,
): Promise<void> {
  const worker = new Worker(new URL('./scanner.worker.ts', import.meta.url), { type: 'module', name: 'scanner' });
  const reader = connect<ReadCodes>(worker);
  try {
    while (!signal.aborted) {
      // Refused while the video has no frame yet.
      const bitmap = await createImageBitmap(video).catch(() => undefined);
      const codes = bitmap ? await reader.ask((readCodes) => readCodes(transfer(bitmap, [bitmap]))) : [];
      if (codes.length > 0 && !signal.aborted) onCodes(codes);
      await sleep(REST_MS);
    }
  } finally {
    reader.close();
  }
}
