import { PRINT } from '../track/constants';
import { hidingOf, IN_THE_OPEN } from '../track/hiding';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';

/** Tells each track how much of it the players hide. One who is out of sight is taken to be where he should be. */
export function markHiding({ time, tripodEye }: Scene, tracks: readonly Track[]): void {
  if (!tripodEye) {
    for (const track of tracks) track.hiding = IN_THE_OPEN;
    return;
  }
  const standing = tracks.filter(
    ({ id, belief, hidden, fallen }) => !hidden && !fallen && (id || belief > PRINT.playerOdds),
  );
  for (const track of tracks) {
    const pose = track.hidden ? track.predictor.predict(time).pose : track.pose;
    const others = standing.filter((other) => other !== track);
    track.hiding = hidingOf({ pose, shape: track.shape }, others, tripodEye);
  }
}
