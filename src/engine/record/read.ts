import type { Frame, PlayScene, TappedPlay } from '../../rules/core';
import type { Landmark } from '../../vision/calibration/landmark';
import { checked, hasField } from '../text/fields';
import { parseJson } from '../text/json-text';
import { recordSchema, seriesSchema, setupSchema } from './schemas';
import type { Measurements } from './types';

export const MOST_SETUP_BYTES = 2 ** 20;
export const MOST_RECORD_BYTES = 128 * 2 ** 20;

/** A play in a list. Without `scrimmageYard` it starts at the spot of the one before. */
type ListedPlay = Omit<TappedPlay, 'scrimmageYard'> & { readonly scrimmageYard?: number };

/** A setup file. It has `play` or `plays`, never both. */
export type Setup = Measurements & {
  readonly landmark?: Landmark;
  /** Why the video ends before the board stopped. */
  readonly cutOff?: string;
  readonly play?: TappedPlay;
  readonly plays?: readonly ListedPlay[];
};

/** The part of a play record that judging reads. A record's other fields are kept as they are, unchecked. */
export type TrackedPlay = PlayScene & { readonly frames: readonly Frame[] };

/** Reads a setup file's text or bytes. It throws one line that names the fault. */
export const readSetup = (file: string | Uint8Array, what = 'the setup'): Setup =>
  checked(setupSchema, parseJson(file, what, MOST_SETUP_BYTES), what);

/** Checks a play record that is already parsed. It throws one line that names the fault. */
export const checkRecord = (value: unknown, what = 'the record'): TrackedPlay => checked(recordSchema, value, what);

/** Reads a play record's text or bytes. It throws one line that names the fault. */
export const readRecord = (file: string | Uint8Array, what = 'the record'): TrackedPlay =>
  checkRecord(parseJson(file, what, MOST_RECORD_BYTES), what);

/** Reads one play record, or the `{ plays }` of a longer recording. */
export function readRecords(file: string | Uint8Array, what = 'the record'): TrackedPlay | { plays: TrackedPlay[] } {
  const value = parseJson(file, what, MOST_RECORD_BYTES);
  const series = hasField(value, 'plays') && !hasField(value, 'frames');
  return series ? checked(seriesSchema, value, what) : checkRecord(value, what);
}
