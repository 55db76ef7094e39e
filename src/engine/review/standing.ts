import { reportOf, type Ruling } from '../../rules/core';
import { isSameCall } from '../../rules/football/judge/corrections';
import type { GameCommand } from '../game/log';
import type { GameView, Line } from '../game/view';
import type { PlayRecord } from '../record/types';
import { VERDICTS, type Aside, type Replay, type Review } from './replay';
import { VERDICT_NAMES } from './words';

/** What a game's log says of one play. A play that was undone has no line. */
export type InGame = {
  readonly line?: Pick<Line, 'status' | 'text' | 'headline' | 'review' | 'ending'>;
  /** When the log was first seen to say so, in milliseconds since 1970. */
  readonly at: number;
};

const WAVED_OFF = 'waved-off';

/** A remote is sent only the latest lines, but always the one under review. */
export const lineOfPlay = ({ playByPlay, underReview }: GameView, playId: string): Line | undefined =>
  [underReview, ...playByPlay].findLast((line) => line?.evidence === playId);

export function inGame(line: Line | undefined, at: number): InGame {
  if (!line) return { at };
  const { status, text, headline, review, ending } = line;
  return { line: { status, text, headline, review, ending }, at };
}

/** The log knows only whether a call was changed, so the booth's own word for it opens the note. */
const noteOpening = (verdict: Review['verdict']): string => `${VERDICT_NAMES[verdict]}: `;

export function verdictIn({ line }: InGame): Pick<Review, 'verdict' | 'reason'> | undefined {
  if (!line?.review) return undefined;
  const { verdict, note = '' } = line.review;
  const said = VERDICTS.find((each) => note.startsWith(noteOpening(each)));
  if (said) return { verdict: said, reason: note.slice(noteOpening(said).length) };
  return verdict === 'overruled'
    ? { verdict: 'overturned', reason: note || 'Changed at the table.' }
    : { verdict: 'stands', reason: note || 'Left standing at the table.' };
}

const isWavedOff = ({ line }: InGame): boolean => line?.status === 'struck' && line.review?.verdict === 'overruled';

export const kindIn = (game: InGame): string | undefined => (isWavedOff(game) ? WAVED_OFF : game.line?.ending?.kind);

export function asideIn(game: InGame): Aside | undefined {
  if (!game.line) return 'undone';
  if (game.line.status === 'suspended') return 'on-hold';
  return game.line.status === 'struck' ? 'struck-out' : undefined;
}

function rulingIn(game: InGame, { ruling, frames }: PlayRecord): Ruling {
  const { spotYard = ruling.spotYard, bases = ruling.bases.slice(0, 1), seconds } = game.line?.ending ?? {};
  const time = seconds === undefined ? ruling.time : frames[0].time + seconds;
  return { kind: kindIn(game) ?? ruling.kind, time, spotYard, bases, certain: true };
}

/**
 * A play as its game has it. The log decides the call, the verdict and the reason. The booth's own ruling adds only the
 * corrections behind it, and only while the log still has the call that they led to.
 */
export function asItStands(replay: Replay, game: InGame | undefined): Replay {
  if (!game) return replay;
  const { line, at } = game;
  const verdict = verdictIn(game);
  const ruling = rulingIn(game, replay.record);
  const own = replay.review;
  const corrections = own && line?.review?.verdict === 'overruled' && isSameCall(own.ruling, ruling) && own.corrections;
  return {
    ...replay,
    review: verdict && { ...verdict, at, corrections: corrections || {}, ruling },
    words:
      line && !isWavedOff(game)
        ? { headline: line.headline, text: line.text, first: line.review?.original }
        : undefined,
    aside: asideIn(game),
    asOf: at,
  };
}

/** A ruling as a command to the game. For an overturn, `finding` is the play as it was judged again. */
export function commandFor(
  target: number,
  { verdict, reason }: Pick<Review, 'verdict' | 'reason'>,
  finding: PlayRecord,
): GameCommand {
  const note = noteOpening(verdict) + reason;
  if (verdict !== 'overturned') return { type: 'review', target, open: false, note };
  return { type: 'overrule', target, answer: reportOf({ ...finding, ruling: settled(finding.ruling) }), note };
}

/** A call that an official has made his own is no longer in doubt. */
export const settled = ({ kind, time, spotYard, bases }: Ruling): Ruling => ({
  kind,
  time,
  spotYard,
  bases,
  certain: true,
});
