import { turnBetween } from '../../geometry';
import { jerseyDistance, SAME_JERSEY } from '../pose/jersey';
import { EDGE, LIKELIHOOD, SEARCH, TRACK } from '../track/constants';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { travelMm } from '../track/travel';
import { assign } from './assignment';
import type { EdgeWatch } from './edge-watch';
import { matchOdds } from './likelihood';

/** Whether a newcomer wears the colors of one who ran out of the picture, and he has had time to turn that way. */
function couldHaveReturned({ jersey, pose, seenAt }: Track, newcomer: Track): boolean {
  const mostDegrees = EDGE.slackDegrees + EDGE.degreesPerSecond * (newcomer.seenAt - seenAt);
  return (
    jerseyDistance(jersey, newcomer.jersey) < EDGE.otherJerseys * SAME_JERSEY &&
    Math.abs(turnBetween(pose.heading, newcomer.pose.heading)) < mostDegrees
  );
}

/** Re-identifies newcomers as lost players, and revises that as more of them come back into view. */
export class Identities {
  /** Each recent newcomer, and the lost player whom he is taken to be for now. */
  private returns = new Map<Track, Track>();
  private mayHaveBeenHandled = false;

  /** Makes the current identities final. */
  settle(): void {
    this.returns.clear();
  }

  /** Gives ids to those of `newcomers` who are lost players, and returns the tracks without those whom they replace. */
  identify(scene: Scene, tracks: Track[], newcomers: readonly Track[], running: boolean, edge: EdgeWatch): Track[] {
    // While a hand is at work, a player who seems to have moved far may only be under it still.
    const mayBeHandled = !running && !scene.handOverBoard;
    // Revised on those terms, whoever the last hand carried far would lose his id.
    if (this.mayHaveBeenHandled && !mayBeHandled) this.settle();
    this.mayHaveBeenHandled = mayBeHandled;
    for (const track of this.returns.keys()) {
      const isOld = scene.time - track.first.time > TRACK.reconsideredSeconds;
      if (isOld || track.isLost(scene.time) || !tracks.includes(track)) this.returns.delete(track);
    }
    // Only a hand can bring back a player who has fallen, or has left the board.
    const missing = tracks.filter(
      (track) =>
        track.id && track.hidden && !(running && (track.fallen || (track.isGone(scene.time) && !edge.hasLeft(track)))),
    );
    const lost = [...missing, ...this.returns.values()];
    if (newcomers.length === 0 || lost.length === 0) return tracks;

    const back = [...this.returns.keys(), ...newcomers];
    // Whoever runs in where another ran out may be anyone who was outside.
    const ranOut = (was: Track): boolean => running && edge.hasLeft(was);
    const hasStrangers = tracks.filter(({ id }) => id).length < SEARCH.fullBoard;
    const odds = lost.map((was) =>
      back.map((newcomer) => {
        const { first } = newcomer;
        const { predictor, jersey, seenAt } = was;
        const isOther = hasStrangers && ranOut(was) && !couldHaveReturned(was, newcomer);
        if (isOther || (first.time <= seenAt && !mayBeHandled)) return -Infinity;
        // Once the board has stood still, his course out there says no more than if he had been carried.
        const mayBeAnywhere = mayBeHandled || (ranOut(was) && was.isGone(scene.time));
        return matchOdds({ ...predictor.predict(first.time), jersey, mayBeHandled: mayBeAnywhere }, first);
      }),
    );
    for (const track of back) track.id = '';
    this.returns = new Map();
    for (const { row, column, margin } of assign(odds)) {
      const track = back[column];
      const was = lost[row];
      track.id = was.id;
      track.mayBeSwapped = was.mayBeSwapped || margin < LIKELIHOOD.swapMarginOdds || (hasStrangers && ranOut(was));
      const wasHandled = !running && travelMm(was.pose, track.first.pose) > LIKELIHOOD.reachSlackMm;
      if (newcomers.includes(track) && !track.mayBeSwapped) track.inherit(was, wasHandled);
      this.returns.set(track, was);
    }
    const taken = new Set(this.returns.values());
    return [...tracks.filter((track) => !lost.includes(track)), ...lost.filter((track) => !taken.has(track))];
  }
}
