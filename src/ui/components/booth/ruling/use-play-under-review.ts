import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Line } from '../../../../engine/game/view';
import type { PlayRecord } from '../../../../engine/record/types';
import { standingRuling, type Replay, type Review } from '../../../../engine/review/replay';
import type { Ruling } from '../../../../rules/core';
import { corrected, isCorrected, type Corrections } from '../../../../rules/football/judge/corrections';
import { useJob, type JobState } from '../../../platform/booth/use-job';
import { messageOf } from '../../../platform/state';
import { storePlay, type KeptPlay } from '../../../platform/storage/replay-store';
import type { GameLink } from './game-link';
import { usePlayInGame, type PlayInGame } from './use-game';

export type PlayUnderReview = {
  readonly replay: Replay;
  /** The call that stands. */
  readonly call: Ruling;
  /** The best measurement there is, with the official's corrections, judged again. */
  readonly finding: PlayRecord;
  readonly corrections: Corrections;
  readonly refining: JobState<'refine'>;
  readonly game: PlayInGame;
  readonly storageFault?: string;
  correct(corrections: Corrections): void;
  rule(verdict: Review['verdict'], reason: string): Promise<void>;
};

/** The game has the last word: a ruling that was undone there, or that came in a file, has to be made again. */
const isInForce = (review: Review | undefined, line: Line | undefined): boolean =>
  !line || (review?.verdict === 'overturned' ? line.review?.verdict === 'overruled' : line.review !== undefined);

export function usePlayUnderReview({ replay: opened, video }: KeptPlay, link?: GameLink): PlayUnderReview {
  const [stored, setStored] = useState(opened);
  const [corrections, correct] = useState(opened.review?.corrections ?? {});
  const [storageFault, setStorageFault] = useState<string>();
  const game = usePlayInGame(link, stored.id);
  const replay = isInForce(stored.review, game.line) ? stored : { ...stored, review: undefined };
  const { record, refined, review } = replay;

  function keep(change: Partial<Replay>): Promise<void> {
    return storePlay({ replay: { ...stored, ...change } }, { disputed: true })
      .catch((error) => setStorageFault(messageOf(error)))
      .finally(() => setStored((latest) => ({ ...latest, ...change })));
  }

  // Outlines must not move under an official who has begun to correct them, or has ruled.
  const mayRefine = !refined && !stored.review && !isCorrected(corrections);
  const job = useMemo(
    () =>
      video && mayRefine ? ({ type: 'refine', video: video.blob, startS: video.startS, record } as const) : undefined,
    [video, mayRefine, record],
  );
  const refining = useJob(job);
  const adopt = useEffectEvent((better: PlayRecord) => void keep({ refined: better }));
  useEffect(() => refining.answer && adopt(refining.answer), [refining.answer]);

  const finding = useMemo(() => corrected(refined ?? record, corrections), [record, refined, corrections]);
  const call = standingRuling(replay);

  async function rule(verdict: Review['verdict'], reason: string): Promise<void> {
    const isOverturned = verdict === 'overturned';
    const made: Review = {
      verdict,
      reason,
      at: Date.now(),
      corrections: isOverturned ? corrections : (review?.corrections ?? {}),
      ruling: { ...(isOverturned ? finding.ruling : call), certain: true, confidence: undefined, doubt: undefined },
    };
    // The review is of how the play ended: it neither throws nor picks up a flag for the formation.
    await game.rule(made, { ...finding, fouls: record.fouls });
    await keep({ review: made });
    correct(made.corrections);
  }

  return { replay, call, finding, corrections, refining, game, storageFault, correct, rule };
}
