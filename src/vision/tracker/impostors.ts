import { distance } from '../../geometry';
import { SEARCH, TRIPOD } from '../track/constants';
import type { Track } from '../track/track';

/**
 * From a tripod a faint player and a bold numeral get the same odds, so more tracks are let pass. Of those that pass,
 * these are the poor likenesses that the others tell against: too many for two teams, or left standing in the open.
 */
export function impostorsAmong(passed: readonly Track[], usualBelief: number): Track[] {
  const inView = passed.filter(({ hidden }) => !hidden);
  const unproved = inView
    .filter(({ hasMoved, addedByUser, belief }) => !hasMoved && !addedByUser && belief < usualBelief - TRIPOD.poorOdds)
    .sort((a, b) => a.belief - b.belief);
  const haveRun = inView.filter(({ hasMoved }) => hasMoved).length > TRIPOD.runShare * inView.length;
  const isUnblocked = (track: Track): boolean =>
    inView.every(
      (other) => other === track || distance(other.pose, track.pose) > TRIPOD.openLengths * track.shape.lengthMm,
    );
  const leftBehind = haveRun ? unproved.filter(isUnblocked) : [];
  const surplus = Math.max(0, inView.length - leftBehind.length - SEARCH.fullBoard);
  return [...leftBehind, ...unproved.filter((track) => !leftBehind.includes(track)).slice(0, surplus)];
}
