import type { GameView, Line } from '../../../engine/game/view';
import type { Figure, PlayerLine } from '../../../engine/stats/player-line';
import { cheapest, roundTo } from '../../../geometry';
import { counted, rosterLabel, type SheetTable, type TeamIndex } from '../../../rules/core';

export type ScoringPlay = { readonly line: Line; readonly team: TeamIndex; readonly points: number };
export type TopPlayer = { readonly skill: string; readonly player: string; readonly figures: string };

const TEAMS = [0, 1] as const;

export function scoringPlaysOf({ playByPlay }: GameView): ScoringPlay[] {
  const standing = playByPlay.filter(({ status }) => status === 'stands');
  return standing
    .slice(1)
    .flatMap((line, before) =>
      TEAMS.map((team) => ({ line, team, points: line.score[team] - standing[before].score[team] })),
    )
    .filter(({ points }) => points > 0);
}

/** The rulebook's own table, or else one from the play-by-play, if that reaches back to the first point. */
export function scoreByPeriodOf(game: GameView): SheetTable | undefined {
  const { boxScore, playByPlay, teams, scoreboard } = game;
  const own = boxScore.find(({ title }) => title === 'Score');
  if (own) return own;
  const standing = playByPlay.filter(({ status }) => status === 'stands');
  if (standing[0]?.score.some((points) => points > 0)) return undefined;
  const periods = [...new Set(standing.map(({ period }) => period))];
  const plays = scoringPlaysOf(game);
  const pointsIn = (period: string, scorer: TeamIndex): number =>
    plays.reduce(
      (total, { line, team, points }) => total + (team === scorer && line.period === period ? points : 0),
      0,
    );
  return {
    title: 'Score',
    columns: ['Team', ...periods, 'Total'],
    rows: TEAMS.map((team) => [
      teams[team].name,
      ...periods.map((period) => pointsIn(period, team)),
      scoreboard.score[team],
    ]),
  };
}

const KEY_FIGURES = new Set([
  'First downs',
  'Plays',
  'Net yards',
  'Rushing yards',
  'Passes completed',
  'Passing yards',
  'Interceptions thrown',
  'Fumbles lost',
  'Penalties',
]);

/** Football's box score is long, so its key figures stand for it. A grid game's is short enough to show whole. */
export function figureTablesOf({ boxScore, diagram }: GameView): readonly SheetTable[] {
  if (diagram.surface !== 'field') return boxScore;
  return boxScore
    .filter(({ title }) => title === 'Teams')
    .map((table) => ({ ...table, rows: table.rows.filter(([label]) => KEY_FIGURES.has(String(label))) }));
}

type Count = (figure: Figure) => number;

type Skill = {
  readonly name: string;
  /** A player with none of these has no part in the skill. */
  readonly tries: readonly Figure[];
  readonly worth: (count: Count) => number;
  readonly words: (count: Count) => (string | false)[];
};

const countedIfAny = (count: number, one: string, many?: string): string | false =>
  count > 0 && counted(count, one, many);
const gained = (yards: number, touchdowns: number): (string | false)[] => [
  `${roundTo(yards, 1)} yd`,
  countedIfAny(touchdowns, 'TD', 'TD'),
];

const SKILLS: readonly Skill[] = [
  {
    name: 'Passing',
    tries: ['passAttempts'],
    worth: (of) => of('passingYards'),
    words: (of) => [
      `${of('completions')} of ${of('passAttempts')}`,
      ...gained(of('passingYards'), of('passingTouchdowns')),
    ],
  },
  {
    name: 'Rushing',
    tries: ['carries'],
    worth: (of) => of('rushingYards'),
    words: (of) => [
      countedIfAny(of('carries'), 'carry', 'carries'),
      ...gained(of('rushingYards'), of('rushingTouchdowns')),
    ],
  },
  {
    name: 'Receiving',
    tries: ['catches'],
    worth: (of) => of('receivingYards'),
    words: (of) => [
      countedIfAny(of('catches'), 'catch', 'catches'),
      ...gained(of('receivingYards'), of('receivingTouchdowns')),
    ],
  },
  {
    name: 'Defense',
    tries: ['tackles', 'sacks', 'interceptions'],
    worth: (of) => of('tackles') + of('sacks') + 2 * of('interceptions'),
    words: (of) => [
      countedIfAny(of('tackles'), 'tackle'),
      countedIfAny(of('sacks'), 'sack'),
      countedIfAny(of('interceptions'), 'interception'),
    ],
  },
];

const countOf =
  ({ figures }: PlayerLine): Count =>
  (figure) =>
    figures[figure] ?? 0;

/** A team's best in each skill. */
export function topPlayersOf({ players = [] }: Pick<GameView, 'players'>, team: TeamIndex): TopPlayer[] {
  return SKILLS.flatMap(({ name, tries, worth, words }) => {
    const tried = players.filter((line) => line.team === team && tries.some(countOf(line)));
    const best = cheapest(tried, (line) => -worth(countOf(line)));
    if (!best) return [];
    const player = rosterLabel(best);
    return { skill: name, player, figures: words(countOf(best)).filter(Boolean).join(', ') };
  });
}
