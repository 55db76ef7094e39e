import { circleAround, xOfYard, type Board, type Point } from '../../../geometry';
import type { FieldDiagram, FieldPlace } from '../../../rules/core';
import type { Marks } from './scene';

/** A passing stick's throw, the ring where its target may go until it is placed, and then the target. */
export function stickPaths(
  board: Board,
  { throw: thrown, ringMm, target }: FieldDiagram['sticks'] = {},
): NonNullable<Marks['paths']> {
  const pointOf = ({ yard, y }: FieldPlace): Point => ({ x: xOfYard(board, yard), y });
  function circle(center: FieldPlace, radiusMm: number): Point[] {
    const points = circleAround(pointOf(center), radiusMm, 72);
    return [...points, points[0]];
  }
  if (target) return [{ points: circle(target, target.radiusMm), tone: 'holder' }];
  if (!thrown) return [];
  const ring = ringMm === undefined ? [] : [{ points: circle(thrown.to, ringMm), tone: 'good' } as const];
  return [{ points: [thrown.from, thrown.to].map(pointOf), tone: 'picked' }, ...ring];
}
