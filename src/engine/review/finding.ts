import { corrected, type Corrections } from '../../rules/football/judge/corrections';
import type { PlayRecord } from '../record/types';
import { standingRuling, type Replay } from './replay';

/** A play as the booth shows it. It carries its corrections, so that nothing set by hand can pass for a measurement. */
export type Finding = PlayRecord & { readonly corrections?: Corrections };

/** The best measurement there is, with an official's corrections, judged again. */
export const findingOf = (
  { record, refined }: Pick<Replay, 'record' | 'refined'>,
  corrections: Corrections,
): Finding => ({
  ...corrected(refined ?? record, corrections),
  // A review is of how the play ended: it neither throws nor picks up a flag for the formation.
  fouls: record.fouls,
  corrections,
});

/** The call that stands, on the tracks that it was ruled on. */
export const standingFinding = (replay: Replay): Finding => ({
  ...findingOf(replay, replay.review?.corrections ?? {}),
  ruling: standingRuling(replay),
});
