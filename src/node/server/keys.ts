import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { KEY_LENGTH } from '../../engine/relay/pairing';
import { keep, readKept } from './kept-files';

/** Every key follows from one secret, so pairings outlive a restart, and a new secret ends them all. */
export type Keys = { readonly referee: string; remote(table: number): string };

const pairingSchema = z.object({ secret: z.string().min(43) });

const newSecret = (): string => randomBytes(32).toString('base64url');

export function keysFrom(secret = newSecret()): Keys {
  const keyFor = (role: string): string =>
    createHmac('sha256', secret).update(role).digest('base64url').slice(0, KEY_LENGTH);
  return { referee: keyFor('referee'), remote: (table) => keyFor(`remote ${table}`) };
}

export function loadKeys(homeDir: string, { renew = false } = {}): { keys: Keys; kept: boolean } {
  const path = join(homeDir, 'pairing.json');
  const kept = readKept(path, pairingSchema, 'Every tablet and phone must be paired again.');
  const found = renew ? undefined : kept;
  const secret = found?.secret ?? newSecret();
  return { keys: keysFrom(secret), kept: found !== undefined || keep(path, { secret }) };
}

const digest = (key: string): Buffer => createHash('sha256').update(key).digest();
export const isSameKey = (given: string, expected: string): boolean => timingSafeEqual(digest(given), digest(expected));
