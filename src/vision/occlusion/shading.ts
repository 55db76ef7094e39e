import { clamp, median, range } from '../../geometry';
import { isColorless } from '../image/colorless';

/** Three bytes a cell: luma, then the blue and the red difference. */
type CellColors = Uint8Array;

/** How a place differs from what the table showed there. `SHADED` is a change that light alone could make. */
export const UNSEEN = 0;
export const SAME = 1;
const SHADED = 2;
const REPLACED = 3;

/** Light scales what lies above video's black of 16. A little is left on, for glare in the lens and against noise. */
const LIGHT = Float32Array.from({ length: 256 }, (_, luma) => Math.max(0, luma - 16) + 4);
const PER_LIGHT = LIGHT.map((light) => 1 / light);
const LOG_LIGHT = LIGHT.map(Math.log);

/** Ratios of code values. Flicker stays within the first two; the last is 3% of the light, which a room's walls exceed. */
const BRIGHTER = 1.4;
const DARKER = 0.7;
const DEEPEST_SHADOW = 0.2;
/** In color difference over light. What fills a shadow is not the lamp's color, and shows more the deeper it is. */
const USUAL_TINT = 0.03;
const SHADOW_TINT = 0.12;
/** In code values. Near black, noise alone doubles the light. */
const LUMA_NOISE = 10;
const LEAST_COLOR_NOISE = 3;
/** Noise moves only one cell in 80 by more than this many times the median. */
const NOISE_MEDIANS = 2.5;
const LIGHTING_STRIDE = 11;

/** A step in the print, as the log of a ratio of light, that noise does not make. */
const EDGE = 0.3;
/** It has no upper limit, since a contrast curve steepens edges in the dark. */
const KEPT_SHARE = 0.5;
const WINDOW_CELLS = 2;
const FEWEST_EDGES = 3;

/** How two pictures differ as a whole: how much brighter the first is, and how far noise moves a cell's color. */
type Lighting = { readonly gain: number; readonly colorNoise: number };

export function lightingOf(now: CellColors, before: CellColors, covered: Uint8Array): Lighting {
  let lightNow = 1;
  let lightBefore = 1;
  const colorSteps = [0];
  for (let cell = 0; cell < covered.length; cell += LIGHTING_STRIDE) {
    if (covered[cell]) continue;
    const at = 3 * cell;
    lightNow += LIGHT[now[at]];
    lightBefore += LIGHT[before[at]];
    colorSteps.push(Math.sqrt(squaredColorMiss(now, before, at)));
  }
  return { gain: lightNow / lightBefore, colorNoise: Math.max(LEAST_COLOR_NOISE, NOISE_MEDIANS * median(colorSteps)) };
}

/**
 * Light scales a color's strength as it does its brightness, and keeps its hue. A webcam's contrast curve then gives
 * some of the strength back, so any scale between the light's and 1 will do.
 */
function squaredColorMiss(now: CellColors, before: CellColors, at: number): number {
  const ratio = LIGHT[now[at]] * PER_LIGHT[before[at]];
  const blue = now[at + 1] - 128;
  const red = now[at + 2] - 128;
  const blueBefore = before[at + 1] - 128;
  const redBefore = before[at + 2] - 128;
  const nearest = (blue * blueBefore + red * redBefore) / (blueBefore * blueBefore + redBefore * redBefore || 1);
  const scale = clamp(nearest, Math.min(ratio, 1), Math.max(ratio, 1));
  return (blue - scale * blueBefore) ** 2 + (red - scale * redBefore) ** 2;
}

/** Compares one cell of two pictures. */
export function changeAt(now: CellColors, before: CellColors, at: number, { gain, colorNoise }: Lighting): number {
  const colorStep = (now[at + 1] - before[at + 1]) ** 2 + (now[at + 2] - before[at + 2]) ** 2;
  const isAsBright = Math.abs(now[at] - before[at]) < LUMA_NOISE;
  // Nearly every cell ends here.
  if (isAsBright && colorStep <= colorNoise * colorNoise) return SAME;
  const light = LIGHT[now[at]];
  const ratio = light * PER_LIGHT[before[at]];
  const tint = USUAL_TINT + SHADOW_TINT * Math.abs(1 - Math.min(ratio, 2));
  const limit = (colorNoise + tint * light) ** 2;
  if (colorStep > limit && squaredColorMiss(now, before, at) > limit) return REPLACED;
  if (isAsBright) return SAME;
  if (ratio < DEEPEST_SHADOW * gain) return REPLACED;
  return ratio > BRIGHTER * gain || ratio < DARKER * gain ? SHADED : SAME;
}

const samplesOf = (colors: CellColors): CellColors[] =>
  range(0, Math.floor(colors.length / (3 * LIGHTING_STRIDE)) - 1).map((at) =>
    colors.subarray(3 * LIGHTING_STRIDE * at),
  );

/** Tells occluders from shadows. A shadow keeps the contrast ratio of the print's edges, and an occluder hides them. */
export class OccluderFinder {
  private readonly kept: Uint8Array;
  private readonly lost: Uint8Array;

  /** `seen` is the latest picture, `table` the background, and `changes` each cell's `changeAt`. */
  constructor(
    private readonly seen: CellColors,
    private readonly table: CellColors,
    private readonly changes: Uint8Array,
    private readonly columns: number,
  ) {
    this.kept = new Uint8Array(changes.length);
    this.lost = new Uint8Array(changes.length);
  }

  private countEdge(cell: number, next: number): void {
    const { seen, table, changes } = this;
    if (changes[next] === UNSEEN || (changes[cell] === SAME && changes[next] === SAME)) return;
    const before = LOG_LIGHT[table[3 * cell]] - LOG_LIGHT[table[3 * next]];
    if (Math.abs(before) < EDGE || Math.abs(table[3 * cell] - table[3 * next]) < LUMA_NOISE) return;
    const share = (LOG_LIGHT[seen[3 * cell]] - LOG_LIGHT[seen[3 * next]]) / before;
    (share > KEPT_SHARE ? this.kept : this.lost)[cell]++;
  }

  private isOccluder(cell: number, hasColor: boolean): boolean {
    const { changes, columns } = this;
    const column = cell % columns;
    const left = Math.min(column, WINDOW_CELLS);
    const right = Math.min(columns - 1 - column, WINDOW_CELLS);
    let kept = 0;
    let lost = 0;
    for (let middle = cell - WINDOW_CELLS * columns; middle <= cell + WINDOW_CELLS * columns; middle += columns) {
      if (middle < 0 || middle >= changes.length) continue;
      for (let near = middle - left; near <= middle + right; near++) {
        kept += this.kept[near];
        lost += this.lost[near];
      }
    }
    // On plain turf only the color can tell. Elsewhere a clear majority of the edges overrules it.
    // With no color, it is safer to take a shadow for a hand than a hand for a shadow.
    if (changes[cell] === REPLACED || !hasColor) return kept < FEWEST_EDGES || kept < 2 * lost;
    return lost >= FEWEST_EDGES && lost > 2 * kept;
  }

  /** Sets `occluders` to 1 for the changed cells that light does not explain, and to 0 elsewhere. */
  mark(occluders: Uint8Array): void {
    const { changes, columns } = this;
    for (const marks of [occluders, this.kept, this.lost]) marks.fill(0);
    for (let cell = 0; cell < changes.length; cell++) {
      if (changes[cell] === UNSEEN) continue;
      if ((cell + 1) % columns > 0) this.countEdge(cell, cell + 1);
      if (cell + columns < changes.length) this.countEdge(cell, cell + columns);
    }
    const hasColor = !isColorless([this.seen, this.table].flatMap(samplesOf));
    for (let cell = 0; cell < changes.length; cell++)
      if (changes[cell] > SAME && this.isOccluder(cell, hasColor)) occluders[cell] = 1;
  }
}
