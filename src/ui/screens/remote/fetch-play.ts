import { FILE_PART_BYTES } from '../../../engine/relay/limits';
import { sleep } from '../../platform/state';
import type { RemoteLink } from './remote-link';

/** Keeps a transfer inside the relay's limits on a remote's requests and on a referee's bytes. */
const LEAST_PART_MS = 25;

/** Copies a play, with its video, from the table to this device's own plays. Resolves with its id there. */
export async function fetchPlay(
  { ask }: RemoteLink,
  evidence: string,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const parts: BlobPart[] = [];
  for (let count = 1; parts.length < count;) {
    const [{ bytes, data }] = await Promise.all([
      ask<{ bytes: number; data: string }>({ type: 'play', evidence, part: parts.length }),
      sleep(LEAST_PART_MS),
    ]);
    parts.push(Uint8Array.from(atob(data), (character) => character.charCodeAt(0)));
    count = Math.ceil(bytes / FILE_PART_BYTES);
    onProgress(parts.length / count);
  }
  const { importPlayFile } = await import('../../platform/storage/play-files');
  return importPlayFile(new Blob(parts), 'The play from the table');
}
