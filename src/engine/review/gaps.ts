import {
  atMost,
  outlineOf,
  reach,
  separation,
  sum,
  type Measured,
  type Outline,
  type Point,
  type Verdict,
} from '../../geometry';
import type { Frame, Player } from '../../rules/core';
import { contactAllowance, touchingInFrame } from '../../rules/football/findings/measured-contact';
import { nudged } from '../../rules/football/judge/corrections';
import { verdictOf } from '../../rules/football/shared/certainty';
import { fieldOf, gapSigma, TOUCH_MM } from '../../rules/football/shared/field';
import type { PlayRecord } from '../record/types';
import type { Finding } from './finding';
import { linesOf, type FieldLine } from './lines';
import { playerName } from './words';

/** A player, and the player or line that it is measured to. */
export type Pair = { readonly id: string; readonly other: string | FieldLine };

/** In millimeters, below zero for an overlap. `at` is the middle of the gap, and `normal` points across it. */
export type Gap = Measured & {
  readonly at: Point;
  readonly normal: Point;
  /** Only where an outline was moved by hand, which makes `value` no measurement: what the camera read. */
  readonly cameraMm?: number;
};
export type GapAt = { readonly time: number; readonly gap?: Gap };

/** Of a pair that is far apart, the loupe stays with the first. */
const IN_VIEW_MM = 5;

/** The error that is shown: two standard deviations, as the rules use to call something sure. */
export const errorOf = ({ sigma }: Measured): number => 2 * sigma;

export const outlineIn = ({ base, shapes = {} }: PlayRecord, player: Player): Outline =>
  outlineOf(player, Object.hasOwn(shapes, player.id) ? shapes[player.id] : base);

/** An outline's furthest point in a direction, as a weighted mean of its corners, so that the loupe never jumps. */
function leadingPlace(outline: Outline, { x, y }: Point): { place: Point; flatness: number } {
  const furthest = reach(outline, x, y);
  const weights = outline.corners.map((corner) => Math.exp(corner.x * x + corner.y * y + corner.radius - furthest));
  const flatness = sum(weights);
  const mean = (axis: 'x' | 'y', along: number): number =>
    sum(outline.corners.map((corner, at) => weights[at] * (corner[axis] + corner.radius * along))) / flatness;
  return { place: { x: mean('x', x), y: mean('y', y) }, flatness };
}

const moved = (from: Point, { x, y }: Point, mm: number): Point => ({ x: from.x + x * mm, y: from.y + y * mm });

function gapAmong(record: PlayRecord, bases: readonly Player[], { id, other }: Pair): Gap | undefined {
  const [first, second] = [id, other].map((wanted) => bases.find((base) => base.id === wanted && !base.hidden));
  if (!first) return undefined;
  const outline = outlineIn(record, first);
  if (typeof other !== 'string') {
    const normal = other.toward;
    const value = other.mm - reach(outline, normal.x, normal.y);
    return { value, sigma: first.sigmaMm ?? 0, normal, at: leadingPlace(outline, normal).place };
  }
  if (!second) return undefined;
  const facing = outlineIn(record, second);
  const { gapMm: value, normal } = separation(outline, facing);
  const mine = leadingPlace(outline, normal);
  const theirs = leadingPlace(facing, { x: -normal.x, y: -normal.y });
  // Where a corner meets a side, the gap is placed at the corner.
  const isMine = mine.flatness <= theirs.flatness || value > 2 * IN_VIEW_MM;
  const at = isMine
    ? moved(mine.place, normal, Math.min(value / 2, IN_VIEW_MM))
    : moved(theirs.place, normal, -value / 2);
  const { place } = fieldOf(record);
  return { value, sigma: gapSigma(place(first), place(second)), normal, at };
}

export const isNudged = ({ corrections }: Finding, { id, other }: Pair): boolean =>
  Object.keys(corrections?.nudges ?? {}).some((each) => each === id || each === other);

/** Nothing where either of the pair was not seen. */
export function gapIn(record: Finding, { bases }: Frame, pair: Pair): Gap | undefined {
  const gap = gapAmong(record, bases, pair);
  if (!gap || !isNudged(record, pair)) return gap;
  return { ...gap, cameraMm: gapAmong(record, nudged(bases, record.corrections!, -1), pair)!.value };
}

export const gapSeries = (record: Finding, pair: Pair): GapAt[] =>
  record.frames.map((frame) => ({ time: frame.time, gap: gapIn(record, frame, pair) }));

/** The allowance where the pair came closest. */
export function allowanceFor({ other }: Pair, series: readonly GapAt[]): number {
  if (typeof other !== 'string') return 0;
  const [closest] = series.flatMap(({ gap }) => gap ?? []).sort((a, b) => a.value - b.value);
  return contactAllowance(closest?.sigma ?? 0);
}

export const linesFor = (record: PlayRecord, id: string): FieldLine[] =>
  linesOf(record, record.frames[0].bases.find((base) => base.id === id) ?? { x: 0, y: 0 });

export const otherName = (record: PlayRecord, { other }: Pair): string =>
  typeof other === 'string' ? playerName(record, other) : other.name;

export const pairName = (record: PlayRecord, pair: Pair): string =>
  `${playerName(record, pair.id)} to ${otherName(record, pair).toLowerCase()}`;

const TONES = { yes: 'error', no: 'good', unsure: 'warning' } as const;
const BETWEEN_PLAYERS = { yes: 'No gap seen', no: 'Apart', unsure: 'Too close to tell' };
const TO_A_LINE = { yes: 'On or over', no: 'Short of it', unsure: 'Too close to tell' };

/** Whether one frame shows them touching. The call itself also weighs how the bases moved. */
export const touchIn = (gap: Gap, { other }: Pair): Verdict =>
  typeof other === 'string' && gap.sigma > 0 ? verdictOf(touchingInFrame(gap)) : atMost(gap, TOUCH_MM);

const mmText = (mm: number): string =>
  mm
    .toFixed(2)
    .replace(/^-(0\.00)/, '$1')
    .replace('-', '−');

/** One frame's reading. `camera` is given beside a gap that was set by hand, which has no error of its own. */
export type GapWords = {
  readonly amount: string;
  readonly camera?: string;
  readonly verdict: string;
  readonly tone: string;
};

export function gapWords(gap: Gap | undefined, pair: Pair): GapWords {
  if (!gap) return { amount: '–', verdict: 'Not measured here', tone: '' };
  const touch = touchIn(gap, pair);
  const words = { verdict: (typeof pair.other === 'string' ? BETWEEN_PLAYERS : TO_A_LINE)[touch], tone: TONES[touch] };
  const measured = `${mmText(gap.cameraMm ?? gap.value)} ± ${errorOf(gap).toFixed(2)} mm`;
  if (gap.cameraMm === undefined) return { ...words, amount: measured };
  return { ...words, amount: `${mmText(gap.value)} mm by hand`, camera: `The camera measured ${measured}` };
}
