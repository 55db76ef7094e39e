import type { FilmDown } from './downs';

export type BigMoment = 'score' | 'turnover' | 'long-gain' | 'review';

const LONG_GAIN_YARDS = 15;
/** Most kicks are brought back some way. */
const LONG_RETURN_YARDS = 30;
const EXTRA_POINT = 1;
/** A quiet game is filled up to this many with its next best plays. */
const FEWEST_PLAYS = 3;

/** Why a down belongs in the highlights, if it does. */
export function bigMomentOf({ scored, lostBy, advance, call }: FilmDown): BigMoment | undefined {
  if (scored && scored.points > EXTRA_POINT) return 'score';
  if (lostBy !== undefined) return 'turnover';
  if (advance && advance.yards >= (advance.kind === 'return' ? LONG_RETURN_YARDS : LONG_GAIN_YARDS)) return 'long-gain';
  return call.status === 'stands' || call.status === 'overturned' ? 'review' : undefined;
}

/** A sack is worth as much to an audience as a gain of its length. */
const interestOf = ({ advance }: FilmDown): number =>
  !advance || advance.kind === 'return' ? 0 : advance.kind === 'sack' ? -advance.yards : Math.max(0, advance.yards);

/** In the order of play. Scores and turnovers are in even without video, since they tell the story. */
export function highlightsOf(downs: readonly FilmDown[], hasVideo: (down: FilmDown) => boolean): FilmDown[] {
  const big = downs.filter((down) => {
    const moment = bigMomentOf(down);
    return moment === 'score' || moment === 'turnover' || (moment !== undefined && hasVideo(down));
  });
  const nextBest = downs
    .filter((down) => hasVideo(down) && !big.includes(down))
    .sort((a, b) => interestOf(b) - interestOf(a))
    .slice(0, Math.max(0, FEWEST_PLAYS - big.filter(hasVideo).length));
  return downs.filter((down) => big.includes(down) || nextBest.includes(down));
}

/** The whole game with the dead time cut. */
export const wholeGameOf = (downs: readonly FilmDown[], hasVideo: (down: FilmDown) => boolean): FilmDown[] =>
  downs.filter((down) => hasVideo(down) || down.scored || down.lostBy !== undefined);
