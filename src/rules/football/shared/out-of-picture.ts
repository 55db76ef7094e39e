import { distanceTo, type Point } from '../../../geometry';
import type { Player, Side } from '../../core';
import { directionOf, type Field } from './field';
import { FULL_SIDE } from './formation-checks';

/** In base lengths from the edge to his center. His figure leans outward, so the camera may lose a player this far in. */
const LOST_WITHIN = 1.25;
/** Nobody lines up further from the line than this, but for a kick. */
const DEEPEST_YARDS = 40;

const edgeBandMm = ({ base }: Field): number => LOST_WITHIN * base.lengthMm;

/** Whether a player who is next seen nowhere has left the picture, rather than been hidden in it. */
export const isAtEdge = (field: Field, player: Point): boolean => field.edge.depthOf(player) < edgeBandMm(field);

/** How deep in the picture a base can be and still be touched by one who is not yet seen. */
export const outsidersReach = (field: Field): number => edgeBandMm(field) + field.base.lengthMm;

/** The stretches of the picture's edge beyond which players of a side may have stood when the board started. */
export function hidingPlaces({ edge, play, line, yd }: Field, side: Side): Point[] {
  const isFormation = !play.continues && play.call !== 'kickoff';
  const isOwnGround = ({ x }: Point): boolean => {
    const ahead = (side === 'offense' ? -1 : 1) * (directionOf(play.attack) * x - line);
    return ahead > 0 && (play.call === 'punt' || ahead < DEEPEST_YARDS * yd);
  };
  return edge.stretches.filter((stretch) => !isFormation || stretch.some(isOwnGround)).flat();
}

/** Whether a side is short of players, and those may well be standing outside the picture. */
export const isPartlyOutside = (field: Field, side: Side, bases: readonly Player[]): boolean =>
  bases.filter((base) => base.side === side && !base.hidden).length < FULL_SIDE && hidingPlaces(field, side).length > 0;

/** Tells whether players of a side who were never seen could be touching a base at a place. */
export function outsidersNear(field: Field, side: Side): (place: Point) => boolean {
  const places = hidingPlaces(field, side);
  return (place) => distanceTo(places, place) < outsidersReach(field) || (places.length > 0 && isAtEdge(field, place));
}
