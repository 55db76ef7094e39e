import * as z from 'zod/mini';
import { pixelDistance, type Pixel } from '../../geometry';
import type { Frozen } from '../relay/telecast';

const sizesMm = z.optional(z.record(z.string(), z.number()));

export const conditionsSchema = z.object({
  /** Its name, because browsers change a camera's id from time to time. */
  cameraName: z.string(),
  width: z.number(),
  height: z.number(),
  /** What the coach typed. */
  measurements: z.object({ board: sizesMm, base: sizesMm, cameraHeightMm: z.optional(z.number()) }),
  /** How long the field's four sides are in the picture. Absent until the field is found. */
  fieldSidesPx: z.optional(z.array(z.number()).check(z.length(4))),
});

/** What a check's result depends on. */
export type Conditions = Frozen<z.infer<typeof conditionsSchema>>;

/** A mount that is put up again lands within this share. Further off, the camera sees the bases' walls differently. */
const SAME_VIEW_SHARE = 0.15;
/** Saving the same measurements again rounds them, by up to this much. */
const SAME_SIZE_MM = 0.06;

export const sidesOf = (corners: readonly Pixel[]): number[] =>
  corners.map((corner, index) => Math.round(pixelDistance(corner, corners[(index + 1) % corners.length])));

export const sidesDiffer = (a: readonly number[], b: readonly number[], share: number): boolean =>
  a.some((side, index) => Math.abs(b[index] / side - 1) > share);

function sizesOf({ measurements: { board, base, cameraHeightMm } }: Conditions): Record<string, number> {
  return { ...board, ...base, ...(cameraHeightMm !== undefined && { cameraHeightMm }) };
}

function areSameSizes(a: Record<string, number>, b: Record<string, number>): boolean {
  return Object.keys({ ...a, ...b }).every((name) => Math.abs(a[name] - b[name]) <= SAME_SIZE_MM);
}

/** Why a check made under one set of conditions says nothing of another, or nothing where it still holds. */
export function whyStale(made: Conditions, now: Conditions): string | undefined {
  if (made.cameraName !== now.cameraName) return `It was made with another camera (${made.cameraName}).`;
  if (made.width !== now.width || made.height !== now.height) {
    return `It was made at ${made.width} × ${made.height}, and the picture is now ${now.width} × ${now.height}.`;
  }
  if (!areSameSizes(sizesOf(made), sizesOf(now))) return 'The measurements have changed since it was made.';
  if (made.fieldSidesPx && now.fieldSidesPx && sidesDiffer(made.fieldSidesPx, now.fieldSidesPx, SAME_VIEW_SHARE)) {
    return 'The camera has changed its height, zoom or angle since it was made.';
  }
  return undefined;
}
