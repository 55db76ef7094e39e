import type { Table } from '../../../engine/referee/types';
import type { Diagram } from '../../../rules/core';
import type { LinesInView } from '../../../vision/calibration/landmark';
import { endsOf, lineName, namesFor, type Ends } from '../../components/board/line-names';
import { yardNumber } from '../../components/board/scene';
import { pictureView, seenAlong } from '../../components/board/view';

const ballYardIn = (diagram: Diagram): number | undefined =>
  diagram.surface === 'field' ? (diagram.scrimmageYard ?? diagram.ball?.yard) : undefined;

/** The line to ask for: the nearest to the ball that has a number painted beside it, if that can be in view. */
export function lineNearBall(diagram: Diagram, inView: LinesInView): number | undefined {
  const ballYard = ballYardIn(diagram);
  if (ballYard === undefined) return undefined;
  const yard = 10 * Math.round(ballYard / 10);
  return inView.lines.some((_, at) => namesFor(inView, at).includes(yard)) ? yard : undefined;
}

/** Said aloud, "the right 30" would be taken for "the correct 30". */
export const wantedName = (yard: number, ends: Ends): string =>
  yard % 50 === 0
    ? `the ${lineName(yard, ends)}`
    : `the ${yardNumber(yard)}-yard line in the ${ends[yard < 50 ? 0 : 1]} half`;

/** Which way to move a camera that does not see where the teams line up. */
export function aimAdvice(diagram: Diagram, { camera, board, inView }: Table): string | undefined {
  const yard = diagram.surface === 'field' && diagram.lineUp && !diagram.lineUp.continues && ballYardIn(diagram);
  if (typeof yard !== 'number' || !inView?.lines.length) return undefined;
  if (seenAlong(pictureView(camera), board, yard).length > 0) return undefined;
  const goal = yard < inView.lines[0].yard! ? 0 : 100;
  return `The line of scrimmage is out of the picture. Move the camera toward the ${lineName(goal, endsOf(inView))}.`;
}
