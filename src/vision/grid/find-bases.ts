import { cheapest, distance, mean, ORIGIN, quantile, range, withoutConflicts, type Point } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import { edgesOf, type Edges } from './edges';
import { blurred, ramp, sample, type Image } from './image';
import { PX_PER_CELL, type Overhead } from './overhead';
import { likelyTrials, rimOf, rimShare, ROUND, SQUARES, type Outline, type Rim, type Trial } from './rims';

/** The top of a base, in the overhead view's pixels. */
export type Base = Point & {
  readonly radius: number;
  readonly outline: Outline;
  /** The shares of its outline that show as edges, of its face that differ from the mat, and of its face that edges take up. */
  readonly rim: number;
  readonly fill: number;
  readonly figure: number;
  readonly score: number;
};

/** Of a 28 mm miniature, in cell widths. */
export const BASE_HEIGHT = 0.1;

const radii = (least: number, most: number, step: number): number[] =>
  range(0, Math.floor(((most - least) * PX_PER_CELL) / step)).map((i) => least * PX_PER_CELL + i * step);
const TOKEN_RADII = radii(0.22, 0.32, 0.75);
const ORDINARY_RADII = radii(0.33, 0.62, 0.75);
const SQUARE_RADII = radii(0.36, 0.52, 1);
const LARGE_RADII = radii(0.78, 1.04, 1);

/** Whether a spot is on a printed cell, on the cell beyond the last one seen, or further out. */
type MatRegion = 'grid' | 'fringe' | 'off';

/** How the mat lies under the camera. `leanAt` is how far a point appears from its spot, for each unit of its height. */
export type MatView = { regionAt(spot: Point): MatRegion; leanAt(spot: Point): Point };

/** Places worth trying that lie close together, so that one lean serves for them all. */
type Patch = { readonly lean: Point; readonly spots: readonly Point[] };

const PATCH_PX = 8;
const NUDGES = range(0, 8).map((i) => ({ x: ((i % 3) - 1) / 1.5, y: (Math.floor(i / 3) - 1) / 1.5 }));
const FACE = range(0, 47).map((i) => {
  const reach = [0.85, 0.3, 0.75, 0.55][i % 4];
  return { x: reach * ROUND.x[i], y: reach * ROUND.y[i] };
});

const meanOver = (image: Image, { x, y }: Point, radius: number): number =>
  mean(FACE.map((out) => sample(image, x + radius * out.x, y + radius * out.y)));

function patchesOf(crowding: Image, least: number, view: MatView): Patch[] {
  const patches: Patch[] = [];
  for (let top = PX_PER_CELL; top < crowding.height - PX_PER_CELL; top += PATCH_PX) {
    for (let left = PX_PER_CELL; left < crowding.width - PX_PER_CELL; left += PATCH_PX) {
      const middle = { x: left + PATCH_PX / 2 - 1, y: top + PATCH_PX / 2 - 1 };
      if (sample(crowding, middle.x, middle.y) < least || view.regionAt(middle) === 'off') continue;
      const spots = range(0, 15).map((i) => ({ x: left + 2 * (i % 4), y: top + 2 * (i >> 2) }));
      patches.push({ lean: view.leanAt(middle), spots });
    }
  }
  return patches;
}

type Wanted = { readonly outlines: readonly Outline[]; readonly sizes: readonly number[]; readonly leastRim: number };

/** The best base of each patch, best first. */
function basesIn(
  edges: Edges,
  foreground: Image,
  patches: readonly Patch[],
  { outlines, sizes, leastRim }: Wanted,
): Base[] {
  const bestOf = (seen: Rim, trials: readonly Trial[]): (Trial & { rim: number }) | undefined =>
    cheapest(
      trials.map((trial) => ({ ...trial, rim: rimShare(edges, seen, trial) })),
      ({ rim }) => -rim,
    );
  return patches
    .flatMap(({ lean, spots }) =>
      outlines.flatMap((outline) => {
        const seen = rimOf(outline, lean, BASE_HEIGHT * PX_PER_CELL);
        const rough = bestOf(seen, likelyTrials(edges, seen, spots, sizes));
        if (!rough || rough.rim < 0.55 * leastRim) return [];
        const near = sizes
          .filter((radius) => Math.abs(radius - rough.radius) <= 1)
          .flatMap((radius) => NUDGES.map(({ x, y }) => ({ x: rough.x + x, y: rough.y + y, radius })));
        const base = bestOf(seen, near)!;
        if (base.rim < leastRim) return [];
        const fill = meanOver(foreground, base, base.radius);
        const figure = meanOver(edges.weight, base, 0.85 * base.radius);
        // A base of the mat's own color stands out by the detail of its figure.
        return [{ ...base, outline, fill, figure, score: base.rim + 0.3 * Math.max(fill, ramp(figure, 0.2, 0.5)) }];
      }),
    )
    .sort((a, b) => b.score - a.score);
}

/** Bases cannot overlap, so of two that would, the earlier is kept. */
const apart = (bases: readonly Base[]): Base[] =>
  withoutConflicts(bases, (a, b) => distance(a, b) <= 0.85 * (a.radius + b.radius));

// Shares of a rim. Only a whole one tells a small token from a figure's head.
const WHOLE_RIM = 0.85;
const PLAIN_RIM = 0.55;
const CROWDED_RIM = 0.3;
const FAINT_RIM = 0.24;
/** The busier a spot is with edges, the more of a rim they make by chance. */
const CHANCE_RIM = 0.25;
const PLAIN_SCORE = 0.75;
const FAINT_SCORE = 0.55;
const LEAST_FIGURE = 0.12;
/** About 30 degrees from overhead. */
const STEEP_LEAN = 0.58;

/** The less of a rim shows, the more of a figure must: a printed blot has none. */
const isPiece = ({ rim, figure, fill }: Base): boolean => rim + 2.5 * figure > 0.7 && fill > 0.15;

/** The share of the ring around a base that differs from the mat. */
const surroundOf = (foreground: Image, { x, y, radius, outline }: Base): number =>
  mean(outline.x.map((out, i) => sample(foreground, x + 1.4 * radius * out, y + 1.4 * radius * outline.y[i])));

/** Every base and token on the mat. */
export function findBases(cv: OpenCv, overhead: Overhead, view: MatView): Base[] {
  const { foreground } = overhead;
  const edges = edgesOf(overhead, PX_PER_CELL);
  const crowding = blurred(cv, foreground, PX_PER_CELL / 4);
  const [anywhere, solid] = [0.08, 0.45].map((least) => patchesOf(crowding, least, view));
  const search = (
    patches: readonly Patch[],
    outlines: readonly Outline[],
    sizes: readonly number[],
    leastRim: number,
  ): Base[] => basesIn(edges, foreground, patches, { outlines, sizes, leastRim }).filter(isPiece);

  const large = search(solid, [ROUND], LARGE_RADII, PLAIN_RIM).filter(({ fill }) => fill > 0.8);
  const tokens = search(anywhere, [ROUND], TOKEN_RADII, WHOLE_RIM);
  const round = apart(search(anywhere, [ROUND], ORDINARY_RADII, PLAIN_RIM).filter(({ score }) => score > PLAIN_SCORE));
  // Mats are full of printed and drawn squares, so most square bases must stand clear, each with a figure on it.
  const unexplained = solid.filter(({ spots }) =>
    round.every((base) => base.rim < 0.65 || distance(base, spots[0]) > 1.5 * base.radius),
  );
  const isSquareBase = ({ fill, figure }: Base): boolean => fill > 0.7 && figure > LEAST_FIGURE;
  const squares = search(unexplained, SQUARES, SQUARE_RADII, 0.45).filter(isSquareBase);
  const clearSquares = apart(squares.filter((base) => base.rim > 0.6 && surroundOf(foreground, base) < 0.5));

  // Bases come in sets, so one of the usual shape and size is believed on less evidence: it may be half hidden in a crowd.
  const areSquare = clearSquares.length > Math.max(1, round.length / 2, apart(squares).length / 2);
  const usual = quantile(
    (areSquare ? clearSquares : round).map(({ radius }) => radius),
    0.5,
  );
  const faint =
    round.length === 0 || areSquare ? [] : search(anywhere, [ROUND], [usual - 0.5, usual, usual + 0.5], FAINT_RIM);
  const possible = faint.filter(({ score, fill, rim }) => score > FAINT_SCORE && (fill > 0.3 || rim > CROWDED_RIM));
  // Print and clutter make many such arcs, and so do the bodies of figures seen from the side.
  const lean = view.leanAt({ x: foreground.width / 2, y: foreground.height / 2 });
  const isClear = distance(lean, ORIGIN) < STEEP_LEAN && apart(possible).length <= 2 * round.length;
  const believed = [
    ...possible.filter(({ rim, figure }) => isClear || rim > CROWDED_RIM + CHANCE_RIM * figure),
    ...round.filter(({ rim, figure }) => rim > PLAIN_RIM + CHANCE_RIM * figure),
    ...(areSquare ? squares.filter(({ radius }) => Math.abs(radius - usual) <= 1) : []),
  ].sort((a, b) => b.score - a.score);
  // The mat's own edge can pass for part of a rim.
  return apart(
    [...large, ...believed, ...tokens].filter((base) => base.rim > PLAIN_RIM || view.regionAt(base) === 'grid'),
  );
}
