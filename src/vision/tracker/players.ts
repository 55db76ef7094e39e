import { clamp, median } from '../../geometry';
import { isColorless } from '../image/colorless';
import { jerseyDistance, SAME_JERSEY } from '../pose/jersey';
import { PRINT, SEARCH, TRIPOD } from '../track/constants';
import type { Track } from '../track/track';
import { impostorsAmong } from './impostors';

/** Whether two full teams have proved themselves. */
export const haveAllMoved = (tracks: readonly Track[]): boolean =>
  tracks.filter(({ id, hasMoved, hidden }) => id && hasMoved && !hidden).length >= SEARCH.fullBoard;

/** Tells the players among the tracks from print. */
export function playerTest(
  tracks: readonly Track[],
  fromTripod: boolean,
): {
  isPlayer(track: Track): boolean;
  looksLikeOne(track: Track): boolean;
} {
  const usualBelief = median(tracks.flatMap(({ belief }) => (belief >= PRINT.playerOdds ? belief : [])));
  const playerOdds = fromTripod
    ? clamp(usualBelief - TRIPOD.faintOdds || 0, TRIPOD.leastPlayerOdds, PRINT.playerOdds)
    : PRINT.playerOdds;
  const shortfallOf = ({ beliefInTheOpen }: Track): number => usualBelief - beliefInTheOpen || 0;
  const looksLikeOne = (track: Track): boolean =>
    track.beliefInTheOpen >= PRINT.playerOdds && shortfallOf(track) < PRINT.shortfallOdds;
  const likelyPlayers = tracks.filter((track) => track.hasMoved || looksLikeOne(track));
  const hasColor = !isColorless(likelyPlayers.map(({ jersey }) => jersey));

  /** How far its colors are from having teammates: under one, it has them. */
  function colorDistance(track: Track): number {
    const apart = likelyPlayers.flatMap((other) => (other === track ? [] : jerseyDistance(other.jersey, track.jersey)));
    return (apart.sort((a, b) => a - b)[PRINT.teamMates - 1] ?? Infinity) / SAME_JERSEY;
  }

  /** Print is often as bright as a team. With no color, a poor likeness passes only until the board has run without it. */
  const passesInGray = (track: Track): boolean =>
    looksLikeOne(track) || (!haveAllMoved(tracks) && track.idleRuns < PRINT.idleRuns);

  /** Moving proves it. Standing still proves nothing, since a base may be parked: then looks and colors decide. */
  function passes(track: Track): boolean {
    if (track.addedByUser || track.hasMoved) return true;
    if (track.beliefInTheOpen < (track.id ? PRINT.watchedOdds : playerOdds)) return false;
    const odd = colorDistance(track);
    if (odd < 1) return hasColor || passesInGray(track);
    const againstOdds =
      likelyPlayers.length < PRINT.fewestForTeams ? 0 : (odd / (fromTripod ? TRIPOD.colorSpread : 1)) ** 2;
    // One who has an id gets the benefit of the doubt, or he would come and go.
    const allowedOdds = PRINT.shortfallOdds + (track.id ? PRINT.namedOdds : 0);
    return track.idleRuns < PRINT.idleRuns && shortfallOf(track) + againstOdds < allowedOdds;
  }

  const impostors = fromTripod ? impostorsAmong(tracks.filter(passes), usualBelief) : [];
  return { isPlayer: (track) => passes(track) && !impostors.includes(track), looksLikeOne };
}
