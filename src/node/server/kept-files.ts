import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { checked } from '../../engine/text/fields';
import { parseJson } from '../../engine/text/json-text';
import { causeOf } from '../system/cause';

const KEPT_VERSION = 1;
const MOST_KEPT_BYTES = 2 ** 20;
const newerSchema = z.object({ version: z.number().gt(KEPT_VERSION) });

/** Where the pairing secret and the certificate are kept. */
export const defaultHomeDir = (): string =>
  process.env.LINEJUDGE_HOME ||
  join(process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), '.config'), 'linejudge');

/** Under a name of its own, so that a file that was set aside earlier stays too. Says what became of it. */
function setAside(path: string): string {
  let count = 1;
  while (existsSync(`${path}.damaged-${count}`)) count++;
  try {
    renameSync(path, `${path}.damaged-${count}`);
    return `It is kept as ${basename(path)}.damaged-${count}, and a new one takes its place.`;
  } catch (error) {
    return `It stays where it is, since it cannot be moved: ${causeOf(error)}.`;
  }
}

class NewerFile extends Error {}

/**
 * Reads a file of the server's own. One that is missing gives nothing, since it can be made again. So does one that is
 * damaged, which is set aside with a warning that ends in what `follows` for devices.
 */
export function readKept<Kept>(path: string, schema: z.ZodType<Kept>, follows: string): Kept | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const kept = parseJson(readFileSync(path), 'the file', MOST_KEPT_BYTES);
    if (newerSchema.safeParse(kept).success)
      throw new NewerFile(
        `${path} was written by a newer version of Line Judge. Update Line Judge, or delete that file.`,
      );
    return checked(schema, kept, 'the file');
  } catch (error) {
    if (error instanceof NewerFile) throw error;
    console.error(`${path} cannot be used: ${causeOf(error).replace(/\.$/, '')}.\n${setAside(path)}\n${follows}\n`);
    return undefined;
  }
}

/** Writes a file that only its owner can read. Returns false where the folder cannot be written. */
export function keep(path: string, contents: object): boolean {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify({ version: KEPT_VERSION, ...contents }), { mode: 0o600 });
    renameSync(draft, path);
    return true;
  } catch {
    return false;
  }
}
