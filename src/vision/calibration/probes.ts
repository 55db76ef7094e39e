import { inPicture, pixelSteps, toPixel, type Camera, type Pixel, type Point } from '../../geometry';
import { paintAt, type PaintPlane } from './paint-plane';

/** A picture, and the camera through which its paint is looked for. */
export type PaintView = { readonly luma: PaintPlane; readonly camera: Camera; readonly yardMm: number };

/** Where paint is expected: a line's center, or the inner edge of paint that lies on the `outward` side. */
export type Probe = Point & { readonly across: 'x' | 'y'; readonly outward?: 1 | -1 };

export type FoundPaint = {
  readonly probe: Probe;
  readonly pixel: Pixel;
  /** From the probe's place to the paint, along the probe's axis. */
  readonly offsetMm: number;
  /** A line's width, or the distance over which an edge rises. */
  readonly widthMm: number;
  readonly brightness: number;
  readonly contrast: number;
};

type Feature = { readonly at: number; readonly width: number; readonly brightness: number; readonly contrast: number };

const STEPS_A_YARD = 16;
/** The turf is read this many steps from a line's center: clear of the line, and short of the next yard's tick. */
const FLANK = 7;
const profile = new Float32Array(512);

// Blur is linear in light, not in gamma-coded values, so an edge lies where the light is halfway.
const LIGHT = Float32Array.from({ length: 257 }, (_, code) => Math.max(0, (code - 16) / 219) ** 2);
const halfway = (dark: number, bright: number): number =>
  16 + 219 * Math.sqrt((LIGHT[Math.round(dark)] + LIGHT[Math.round(bright)]) / 2);

const standsOut = (contrast: number, turf: number): boolean => contrast > Math.max(6, 0.12 * turf);

/** Walks from a bright step until the profile falls to `level`. */
function crossing(from: number, direction: number, level: number): number {
  for (let at = from; Math.abs(at - from) <= FLANK; at += direction) {
    const next = profile[at + direction];
    if (next <= level) return at + (direction * (profile[at] - level)) / (profile[at] - next || 1);
  }
  return NaN;
}

function lineIn(count: number): Feature | undefined {
  let crest = 0;
  let best = 0;
  for (let at = FLANK + 1; at < count - FLANK - 1; at++) {
    const height = profile[at] - Math.max(profile[at - FLANK], profile[at + FLANK]);
    const fromMiddle = Math.abs(at - (count - 1) / 2) / count;
    if (height * (1 - fromMiddle) > best) {
      crest = at;
      best = height * (1 - fromMiddle);
    }
  }
  if (crest === 0) return undefined;
  const brightness = profile[crest];
  const before = profile[crest - FLANK];
  const after = profile[crest + FLANK];
  const contrast = brightness - Math.max(before, after);
  const start = crossing(crest, -1, halfway(before, brightness));
  const end = crossing(crest, 1, halfway(after, brightness));
  if (!standsOut(contrast, brightness - contrast) || Number.isNaN(start + end)) return undefined;
  return { at: (start + end) / 2, width: end - start, brightness, contrast };
}

/** The first rise that is nearly as strong as any: a rim or a second line may lie beyond the paint. */
function edgeIn(count: number): Feature | undefined {
  const rise = (at: number): number => profile[at + 2] - profile[at - 2];
  let strongest = 0;
  for (let at = FLANK; at < count - FLANK; at++) strongest = Math.max(strongest, rise(at));
  let at = FLANK;
  while (at < count - FLANK - 1 && (rise(at) < 0.6 * strongest || rise(at + 1) > rise(at))) at++;
  let crest = at;
  while (crest < at + FLANK - 2 && profile[crest + 1] > profile[crest]) crest++;
  const brightness = profile[crest];
  const turf = profile[at - FLANK + 2];
  const contrast = brightness - turf;
  const edge = crossing(crest, -1, halfway(turf, brightness));
  if (!standsOut(contrast / 2, turf) || Number.isNaN(edge)) return undefined;
  return { at: edge, width: (2 * contrast) / Math.max(1, profile[at + 1] - profile[at - 1]), brightness, contrast };
}

const MARGIN_PX = 3;

export const probesInView = (camera: Camera, probes: readonly Probe[]): Probe[] =>
  probes.filter((probe) => inPicture(camera, toPixel(camera, probe), MARGIN_PX));

/** Looks for the probe's paint within `reachYards` of its place. */
export function findPaint(
  { luma, camera, yardMm }: PaintView,
  probe: Probe,
  reachYards: number,
): FoundPaint | undefined {
  const { at, alongX, alongY } = pixelSteps(camera, probe);
  if (!inPicture(camera, at, MARGIN_PX)) return undefined;
  const across = probe.across === 'x' ? alongX : alongY;
  const along = probe.across === 'x' ? alongY : alongX;
  const stepMm = ((probe.outward ?? 1) * yardMm) / STEPS_A_YARD;
  const half = Math.ceil(reachYards * STEPS_A_YARD) + FLANK + 1;
  // A sideline is probed between two ticks, which leave little room.
  const sideMm = yardMm * (probe.across === 'x' ? 0.25 : 0.08);
  const sideX = along[0] * sideMm;
  const sideY = along[1] * sideMm;
  for (let step = -half; step <= half; step++) {
    const x = at[0] + across[0] * stepMm * step;
    const y = at[1] + across[1] * stepMm * step;
    const three = paintAt(luma, x, y) + paintAt(luma, x + sideX, y + sideY) + paintAt(luma, x - sideX, y - sideY);
    profile[step + half] = three / 3;
  }
  const found = (probe.outward ? edgeIn : lineIn)(2 * half + 1);
  if (!found) return undefined;
  const offsetMm = (found.at - half) * stepMm;
  const pixel: Pixel = [at[0] + across[0] * offsetMm, at[1] + across[1] * offsetMm];
  const { brightness, contrast } = found;
  return { probe, pixel, offsetMm, widthMm: found.width * Math.abs(stepMm), brightness, contrast };
}

export const findAllPaint = (view: PaintView, probes: readonly Probe[], reachYards: number): FoundPaint[] =>
  probes.flatMap((probe) => findPaint(view, probe, reachYards) ?? []);
