import type { Measurements } from '../../../engine/record/types';
import type { BaseShape, Board } from '../../../geometry';
import { impossibleSizes } from '../../../vision/calibration/wrong-sizes';

export type Unit = 'in' | 'mm';

type Size = { readonly label: string; readonly leastMm: number; readonly mostMm: number };

export const SIZES = {
  fieldLengthMm: { label: 'Goal line to goal line', leastMm: 100, mostMm: 5000 },
  fieldWidthMm: { label: 'Between the sidelines', leastMm: 50, mostMm: 3000 },
  endZoneMm: { label: 'End zone depth', leastMm: 1, mostMm: 1000 },
  lineWidthMm: { label: 'Yard line thickness', leastMm: 0.1, mostMm: 20 },
  lengthMm: { label: 'Base length', leastMm: 5, mostMm: 100 },
  widthMm: { label: 'Base width', leastMm: 5, mostMm: 100 },
  heightMm: { label: 'Base height', leastMm: 0.5, mostMm: 30 },
  frontRadiusMm: { label: 'Front corner radius', leastMm: 0, mostMm: 50 },
  backRadiusMm: { label: 'Back corner radius', leastMm: 0, mostMm: 50 },
  cameraHeightMm: { label: 'Lens to board', leastMm: 100, mostMm: 10_000 },
} as const satisfies Record<string, Size>;

export type SizeName = keyof typeof SIZES;
export type Typed = Partial<Record<SizeName, string>>;

/** In each group the first two are needed, and the rest can be worked out. */
export const BOARD_SIZES = ['fieldLengthMm', 'fieldWidthMm', 'endZoneMm', 'lineWidthMm'] as const;
export const BASE_SIZES = ['lengthMm', 'widthMm', 'heightMm', 'frontRadiusMm', 'backRadiusMm'] as const;

const MM_PER = { in: 25.4, mm: 1 };

const showLength = (mm: number, unit: Unit): string =>
  String(Number((mm / MM_PER[unit]).toFixed(unit === 'in' ? 3 : 1)));

/** Reads "30.5", "30,5" or "29 7/8" as millimeters; NaN if it is none of those. */
export function readLength(text: string, unit: Unit): number {
  const bare = text.trim().replace(unit === 'in' ? /\s*(in|")$/i : /\s*mm$/i, '');
  const [, whole = '0', over, under] = /^(?:(\d+)[ -]+)?(\d+)\/(\d+)$/.exec(bare) ?? [];
  if (over) return (Number(whole) + Number(over) / Number(under)) * MM_PER[unit];
  return /^(\d+|\d*[.,]\d+)$/.test(bare) ? Number(bare.replace(',', '.')) * MM_PER[unit] : NaN;
}

export function toTyped({ board, base, cameraHeightMm }: Measurements, unit: Unit): Typed {
  const sizes: Partial<Record<SizeName, number>> = { ...board, ...base, cameraHeightMm };
  const names = (Object.keys(SIZES) as SizeName[]).filter((name) => sizes[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, showLength(sizes[name]!, unit)]));
}

/** What is typed so far, in the other unit. What cannot be read stays as it is. */
export const convertTyped = (typed: Typed, from: Unit, to: Unit): Typed =>
  Object.fromEntries(
    Object.entries(typed).map(([name, text]) => {
      const mm = readLength(text, from);
      return [name, Number.isFinite(mm) ? showLength(mm, to) : text];
    }),
  );

/** Blanks take their proportions from `seen`. Throws a message for the user. */
export function readTyped(typed: Typed, unit: Unit, seen: { board: Board; base: BaseShape }): Measurements {
  function read(name: SizeName): number | undefined {
    if (!typed[name]?.trim()) return undefined;
    const { label, leastMm, mostMm } = SIZES[name];
    const mm = readLength(typed[name], unit);
    if (mm >= leastMm && mm <= mostMm) return Number(mm.toFixed(2));
    const range = `${showLength(leastMm, unit)} to ${showLength(mostMm, unit)} ${unit === 'in' ? 'inches' : 'mm'}`;
    throw new Error(`${label} should be a number from ${range}, not "${typed[name].trim()}".`);
  }

  function readGroup<Name extends SizeName>(names: readonly Name[], like: Record<Name, number>) {
    const given = names.map(read);
    if (given.every((mm) => mm === undefined)) return undefined;
    const lacking = names.slice(0, 2).find((_, index) => given[index] === undefined);
    if (lacking) throw new Error(`${SIZES[lacking].label} is needed too, or leave that whole group blank.`);
    const inProportion = (name: Name): number => Number(((like[name] * given[0]!) / like[names[0]]).toFixed(2));
    const sizes = names.map((name, index) => [name, given[index] ?? inProportion(name)]);
    return Object.fromEntries(sizes) as Record<Name, number>;
  }

  const board = readGroup(BOARD_SIZES, seen.board);
  const base = readGroup(BASE_SIZES, seen.base);
  const impossible = impossibleSizes({ board, base });
  if (impossible) throw new Error(impossible);
  if (base && 2 * Math.max(base.frontRadiusMm, base.backRadiusMm) > Math.min(base.widthMm, base.lengthMm)) {
    throw new Error('A corner radius can be at most half the width of the base.');
  }
  return { board, base, cameraHeightMm: read('cameraHeightMm') };
}
