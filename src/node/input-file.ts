import { createReadStream } from 'node:fs';
import { tooLarge } from '../engine/text/json-text';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  // Windows' code for the same.
  EPERM: 'permission was denied',
};

/** A file's bytes, or standard input's for "-". It throws one line that names the cause. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read "${path}": ${CAUSES[code] ?? message}.`);
  }
  if (size > mostBytes) throw tooLarge(`"${path}"`, mostBytes);
  return Buffer.concat(chunks);
}
