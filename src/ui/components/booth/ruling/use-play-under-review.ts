import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { cautionsOn } from '../../../../engine/review/cautions';
import { findingOf, type Finding } from '../../../../engine/review/finding';
import { standingRuling, type Replay, type Review } from '../../../../engine/review/replay';
import { asItStands, commandFor, inGame, settled } from '../../../../engine/review/standing';
import type { Ruling } from '../../../../rules/core';
import { isCorrected, isSameCall, type Corrections } from '../../../../rules/football/judge/corrections';
import { useJob, type JobState } from '../../../platform/booth/use-job';
import { createStore, messageOf } from '../../../platform/state';
import { changePlay, storeDraft, type KeptPlay } from '../../../platform/storage/replay-store';
import type { PlayInGame } from './use-game';

export type PlayUnderReview = {
  /** As it stands: a play in a game has the game's call. */
  readonly replay: Replay;
  readonly call: Ruling;
  readonly finding: Finding;
  /** Whether the finding says anything that the call does not. */
  readonly hasNews: boolean;
  readonly corrections: Corrections;
  readonly cautions: readonly string[];
  /** The corrections, unless the ruling that stands rests on them. */
  readonly draft?: Corrections;
  readonly refining: JobState<'refine'>;
  readonly game: PlayInGame;
  readonly storageFault?: string;
  correct(corrections: Corrections): void;
  /** `revision` is the game's, as the official saw it. Rejects, and changes nothing, if the game refuses. */
  rule(verdict: Review['verdict'], reason: string, revision: number | undefined): Promise<void>;
};

/** For whatever would take the official away from the play on show. */
export const openPlay = createStore({ hasDraft: false });

const NONE: Corrections = {};

export function usePlayUnderReview(kept: KeptPlay, game: PlayInGame): PlayUnderReview {
  const { video, replay: opened } = kept;
  const { id, record } = opened;
  // What was done here shows even where storage refuses it.
  const [ruled, setRuled] = useState<Partial<Replay> & { review: Review }>();
  const [measured, setMeasured] = useState<PlayRecord>();
  const [working, setWorking] = useState(kept.draft);
  const [storageFault, setStorageFault] = useState<string>();
  const fail = (error: unknown): void => setStorageFault(messageOf(error));

  const { view, line } = game;
  const refined = measured ?? opened.refined;
  const isRuledHere = ruled !== undefined && ruled.review.at >= (opened.review?.at ?? 0);
  const own = useMemo(() => ({ ...opened, refined, ...(isRuledHere && ruled) }), [opened, refined, isRuledHere, ruled]);
  const noted = isRuledHere && !view ? undefined : kept.inGame;
  const replay = useMemo(
    () => asItStands(own, view ? inGame(line, noted?.at ?? own.madeAt) : noted),
    [own, view, line, noted],
  );
  const corrections = working ?? own.review?.corrections ?? NONE;

  // Outlines must not move under an official who has begun to correct them, or has ruled here.
  const hasRuled = own.review !== undefined && own.asOf === undefined;
  const mayRefine = !refined && !hasRuled && !isCorrected(corrections);
  const job = useMemo(
    () =>
      video && mayRefine ? ({ type: 'refine', video: video.blob, startS: video.startS, record } as const) : undefined,
    [video, mayRefine, record],
  );
  const refining = useJob(job);
  const adopt = useEffectEvent((better: PlayRecord) =>
    changePlay(opened, { refined: better })
      .catch(fail)
      .then(() => setMeasured(better)),
  );
  useEffect(() => void (refining.answer && adopt(refining.answer)), [refining.answer]);

  const finding = useMemo(() => findingOf({ record, refined }, corrections), [record, refined, corrections]);
  const cautions = useMemo(() => cautionsOn(finding, { record }), [finding, record]);
  const call = standingRuling(replay);
  const hasNews = !isSameCall(call, finding.ruling) || (!replay.review && call.certain !== finding.ruling.certain);
  const isRuledOn = JSON.stringify(corrections) === JSON.stringify(replay.review?.corrections);
  const draft = isCorrected(corrections) && !isRuledOn ? corrections : undefined;

  useEffect(() => {
    openPlay.update({ hasDraft: draft !== undefined });
    return () => openPlay.update({ hasDraft: false });
  }, [draft]);

  function correct(next: Corrections): void {
    setWorking(next);
    storeDraft(id, next).catch(fail);
  }

  async function rule(verdict: Review['verdict'], reason: string, revision: number | undefined): Promise<void> {
    if (view) {
      if (line?.status !== 'stands') throw new Error('This play no longer counts in its game.');
      await game.send({ ...commandFor(line.id, { verdict, reason }, finding), revision });
    }
    const isOverturned = verdict === 'overturned';
    const review: Review = {
      verdict,
      reason,
      at: Date.now(),
      corrections: isOverturned ? corrections : (replay.review?.corrections ?? NONE),
      ruling: settled(isOverturned ? finding.ruling : call),
    };
    const change = { review, words: undefined, aside: undefined, asOf: undefined };
    await changePlay(opened, change, { draft: undefined, ...(!view && { inGame: undefined }) }).catch(fail);
    setRuled(change);
    setWorking(undefined);
  }

  return { replay, call, finding, hasNews, corrections, cautions, draft, refining, game, storageFault, correct, rule };
}
