import { mean, roundTo, sum } from '../../geometry';
import { rosterLabel, type Team } from '../../rules/core';
import { INCH_MM } from '../../rules/football/shared/words';
import { nameKey } from '../text/text';
import { CONTEST_RUNS, type Contest } from './drills';
import { hasFigure } from './results';
import type { Card, Run, Sheet } from './sheet';

/** Few, so that a tweak is soon out of them. */
export const STEADY_RUNS = 3;

/** Half the range of a card's latest dashes. */
export type Steadiness = { readonly runs: number; readonly speedShare: number; readonly driftDegrees?: number };

/** A contest's latest marks. There is a total once they are all in. */
export type Score = { readonly marks: readonly Run[]; readonly totalMm?: number };

/** A card with all that is worked out from its runs. */
export type CardView = Card & {
  readonly title: string;
  /** Oldest first, discarded ones too. */
  readonly runs: readonly Run[];
  /** The latest dash that counts, and the one before it. */
  readonly dash?: Run;
  readonly dashBefore?: Run;
  readonly steadiness?: Steadiness;
  readonly scores: Readonly<Record<Contest, Score>>;
};

/** Contests are measured to the nearest eighth of an inch. */
export const markMm = ({ yards, yardMm }: Pick<Run, 'yards' | 'yardMm'>): number =>
  (Math.round((8 * yards * yardMm) / INCH_MM) * INCH_MM) / 8;

const halfRange = (values: readonly number[]): number => (Math.max(...values) - Math.min(...values)) / 2;

function steadinessOf(dashes: readonly Run[]): Steadiness | undefined {
  if (dashes.length < 2) return undefined;
  const speeds = dashes.flatMap(({ speed }) => speed ?? []);
  const drifts = dashes.flatMap(({ drift }) => drift ?? []);
  return {
    runs: dashes.length,
    speedShare: halfRange(speeds) / mean(speeds),
    ...(drifts.length === dashes.length && { driftDegrees: halfRange(drifts) }),
  };
}

function scoreOf(counted: readonly Run[], contest: Contest): Score {
  const marks = counted.filter(({ drill }) => drill === contest).slice(-CONTEST_RUNS);
  // Rounded, so that equal totals tie however they were made up.
  const totalMm = roundTo(sum(marks.map(markMm)), 3);
  return { marks, ...(marks.length === CONTEST_RUNS && { totalMm }) };
}

/** The player as his roster lists him now. */
function playerOf({ player }: Card, teams: readonly Team[]): Card['player'] {
  const team = player && teams.find(({ name }) => nameKey(name) === nameKey(player.team));
  const listed = team?.roster?.players.find(({ id }) => id === player?.id);
  return team && listed ? { team: team.name, id: listed.id, label: rosterLabel(listed) } : player;
}

export function cardViews(sheet: Sheet, teams: readonly Team[] = []): CardView[] {
  return sheet.cards.map((card) => {
    const runs = sheet.runs.filter(({ cardId }) => cardId === card.id);
    const counted = runs.filter((run) => !run.isDiscarded && hasFigure(run));
    const dashes = counted.filter(({ drill }) => drill === 'dash');
    const player = playerOf(card, teams);
    return {
      ...card,
      player,
      title: player?.label ?? card.name,
      runs,
      dash: dashes.at(-1),
      dashBefore: dashes.at(-2),
      steadiness: steadinessOf(dashes.slice(-STEADY_RUNS)),
      scores: { fastest: scoreOf(counted, 'fastest'), strongest: scoreOf(counted, 'strongest') },
    };
  });
}
