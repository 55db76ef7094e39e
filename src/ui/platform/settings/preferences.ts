import { z } from 'zod';
import { createStore } from '../state/store';
import { localItem } from './local-item';

// Each field falls back by itself, so one that a later version writes differently costs only that setting.
const schema = z.object({
  version: z.literal(1).catch(1),
  muted: z.boolean().catch(false),
  handsOff: z.boolean().catch(false),
  /** A tablet that hangs face down cannot sense which way up it is read. */
  upsideDown: z.boolean().catch(false),
  byTaps: z.boolean().catch(false),
  /** Of the advice on where players and the ball go. */
  units: z.enum(['inches', 'bases', 'mm']).catch('inches'),
  /** Measured, not chosen: whether the latest play left the referee time for 60 frames a second. */
  keepsUpAt60Fps: z.boolean().catch(false),
  /** Keys that the user taught, beyond the usual ones. */
  keys: z.record(z.string(), z.enum(['next', 'previous', 'confirm', 'undo'])).catch({}),
});

type Preferences = z.infer<typeof schema>;
export type DistanceUnits = Preferences['units'];

const item = localItem('linejudge-table', 1, schema);

/** This device's settings at the table. Without storage, they last until the page closes. */
export const preferences = createStore(item.load().value ?? schema.parse({}));

export function prefer(change: Partial<Preferences>): void {
  preferences.update(change);
  item.save(preferences.get());
}
