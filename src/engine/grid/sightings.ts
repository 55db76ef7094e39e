import { cheapest, distance, sum, type Pixel, type Point } from '../../geometry';
import type { GridDiagram, TeamIndex } from '../../rules/core';
import { cellsUnder, placeOf } from '../../rules/grid/shared';
import { appearanceGap, type Appearance } from '../../vision/grid/appearance';
import { BORDER_SLACK } from '../../vision/grid/mat';
import type { Miniature } from '../../vision/grid/survey';
import { ontoPitch, turnDegrees, type Placement } from './placement';

/** A miniature on the pitch, in the pitch's own coordinates and on one of the game's teams. */
export type MatSighting = {
  readonly point: Point;
  readonly pixel: Pixel;
  readonly team: TeamIndex;
  readonly large: boolean;
  readonly heading?: number;
  readonly appearance: Appearance;
};

/** In cell widths: a base found this near where it was has not been touched. */
const UNMOVED = 0.12;

export const asBefore = (
  before: readonly MatSighting[],
  { point }: Pick<MatSighting, 'point'>,
): MatSighting | undefined => before.find((each) => distance(each.point, point) < UNMOVED);

/**
 * Vision sorts miniatures into two groups; this says which team each is. The first time, that is whichever way around
 * puts them nearer the diagram's pieces. After that, they are known by their looks.
 */
export function sightingsOf(
  diagram: GridDiagram,
  placement: Placement,
  found: readonly Miniature[],
  before: readonly MatSighting[] = [],
): MatSighting[] {
  const onPitch = found
    .map(({ point, pixel, team, large, heading, appearance }) => ({
      point: ontoPitch(placement, point),
      pixel,
      team: team as TeamIndex,
      large,
      heading: heading === undefined ? undefined : heading - turnDegrees(placement),
      appearance,
    }))
    .filter(({ point, large }) => cellsUnder(diagram, point, BORDER_SLACK, large).length > 0);
  const mismatch = ({ point, team, appearance }: MatSighting): number => {
    const gaps =
      before.length > 0
        ? before.filter((each) => each.team === team).map((each) => appearanceGap(each.appearance, appearance))
        : diagram.pieces
            .filter((each) => each.team === team)
            .map((each) => distance(placeOf(diagram, each.cell), point));
    return Math.min(100, ...gaps);
  };
  const likelier = cheapest([onPitch, swapped(onPitch)], (dealt) => sum(dealt.map(mismatch)))!;
  // One that has not been touched keeps its team, unless it plainly looks like another miniature now.
  return likelier.map((each) => {
    const was = asBefore(before, each);
    return was && mismatch({ ...each, team: was.team }) <= 1.5 * mismatch(each) ? { ...each, team: was.team } : each;
  });
}

export const swapped = (sightings: readonly MatSighting[]): MatSighting[] =>
  sightings.map((each) => ({ ...each, team: each.team === 0 ? 1 : 0 }));
