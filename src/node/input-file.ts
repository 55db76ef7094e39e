import { createReadStream } from 'node:fs';
import { tooLarge } from '../engine/text/json-text';
import { causeOf } from './system/cause';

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
    throw new Error(`cannot read "${path}": ${causeOf(error)}.`);
  }
  if (size > mostBytes) throw tooLarge(`"${path}"`, mostBytes);
  return Buffer.concat(chunks);
}
