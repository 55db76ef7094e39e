import type { TeamIndex } from '../../rules/core';
import { listOf } from '../../rules/football/game/chain';
import type { Tally } from '../../rules/football/game/state';
import { withoutFormationNote } from '../../rules/football/shared/words';
import type { Game } from '../game/game';
import { standingLine, type Line } from '../game/lines';
import { beginsDown, continuesDown } from '../game/step';
import { reportAt, type FootballStep } from '../game/who-played';
import { callStatusOf } from '../relay/call-in-the-news';
import { bugOf } from '../relay/coverage';
import type { Bug, TelecastCall } from '../relay/telecast';
import { namesIn, type RunNames } from './names';

/** One run of the board that a camera called. `bug` is the score as it began. */
export type FilmRun = {
  readonly evidence: string;
  readonly line: Line;
  readonly bug: Bug;
  readonly firstDownYard?: number;
  readonly names: RunNames;
};

/** A down as an audience sees it: one play, however many times the board ran. */
export type FilmDown = {
  /** The entry that began it. */
  readonly id: number;
  readonly period: string;
  readonly situation: string;
  readonly runs: readonly FilmRun[];
  readonly call: TelecastCall;
  readonly before: Bug;
  readonly after: Bug;
  readonly scored?: { readonly team: TeamIndex; readonly points: number };
  /** The team that gave the ball away. */
  readonly lostBy?: TeamIndex;
  /** Its run, catch, sack or return. */
  readonly advance?: Tally;
};

const TEAMS = [0, 1] as const;
const TURNOVERS: readonly Tally['kind'][] = ['interception', 'fumble-lost'];
const ADVANCES: readonly Tally['kind'][] = ['run', 'catch', 'sack', 'return'];

const changesScore = ({ before, state }: FootballStep): boolean =>
  TEAMS.some((team) => state.score[team] !== before.score[team]);

const talliesOf = (steps: readonly FootballStep[]): Tally[] =>
  listOf(steps.at(-1)!.state.tallies).slice(listOf(steps[0].before.tallies).length);

const advanceIn = (steps: readonly FootballStep[]): Tally | undefined =>
  talliesOf(steps).findLast(({ kind, isUnmeasured }) => ADVANCES.includes(kind) && !isUnmeasured);

/** A gain is known by its length, and not by the tackle that ended it. A flag after it keeps its own headline. */
function gainName(steps: readonly FootballStep[], lastCall: Line): string | undefined {
  const { kind, yards = 0 } = advanceIn(steps) ?? {};
  return lastCall.ending && yards >= 1 ? `${Math.round(yards)}-yard ${kind}` : undefined;
}

/** Steps between downs are left out, unless one scores by itself. */
function stepsByDown({ book, fold }: Game): FootballStep[][] {
  const downs: FootballStep[][] = [];
  for (const step of fold.steps as FootballStep[]) {
    if (continuesDown(book, step) && downs.length > 0) downs.at(-1)!.push(step);
    else if (beginsDown(step) || changesScore(step) || reportAt(step)) downs.push([step]);
  }
  return downs;
}

function bugAt({ book, log }: Game, state: unknown, at: number): Bug {
  const scoreboard = book.scoreboard(state);
  return bugOf(log.teams, { ...scoreboard, timers: scoreboard.timers.filter(({ main }) => main) }, at);
}

function runsOf(game: Game, steps: readonly FootballStep[]): FilmRun[] {
  return steps.flatMap((step) => {
    const { evidence } = step.entry;
    const report = reportAt(step);
    if (!evidence || !report) return [];
    const diagram = game.book.diagram(step.before);
    return {
      evidence,
      line: standingLine(game, step),
      bug: bugAt(game, step.before, step.at - 1000 * (report.seconds ?? 0)),
      firstDownYard: diagram.surface === 'field' ? diagram.firstDownYard : undefined,
      names: namesIn(game, steps, step),
    };
  });
}

/** A down's whole story under one headline. Doubt or a review of any part of it is the down's. */
function callOf(game: Game, steps: readonly FootballStep[], id: number): TelecastCall | undefined {
  const lines = steps.map((step) => standingLine(game, step));
  const calls = lines.filter(({ headline }) => headline);
  if (calls.length === 0) return undefined;
  const decider = steps.findLast(
    (step) => changesScore(step) || talliesOf([step]).some(({ kind }) => TURNOVERS.includes(kind)),
  );
  // The stop for a throw or a kick is no news once the ball has gone.
  const told = calls.filter(
    (line) => line === calls.at(-1) || !['may-pass', 'kick-away'].includes(line.ending?.kind ?? ''),
  );
  const statuses = lines.map((line) => callStatusOf(line, game));
  return {
    id,
    headline: decider?.headline ?? gainName(steps, calls.at(-1)!) ?? calls.at(-1)!.headline!,
    text: told.map(({ text }) => withoutFormationNote(text)).join('. '),
    team: calls[0].team,
    status:
      (['under-review', 'too-close', 'overturned', 'stands'] as const).find((each) => statuses.includes(each)) ??
      'called',
    doubt: lines.findLast(({ doubt }) => doubt)?.doubt,
  };
}

/** Every down that stands and has had a call, in the order of play. A grid game has none. */
export function filmDownsOf(game: Game): FilmDown[] {
  if (game.book.diagram(game.fold.opening).surface !== 'field') return [];
  return stepsByDown(game).flatMap((steps) => {
    const [first] = steps;
    const last = steps.at(-1)!;
    const call = callOf(game, steps, first.entry.id);
    if (!call) return [];
    const before = bugAt(game, first.before, first.at);
    return {
      id: first.entry.id,
      period: before.period,
      situation: before.situation,
      runs: runsOf(game, steps),
      call,
      before,
      after: bugAt(game, last.state, last.at),
      scored: TEAMS.map((team) => ({ team, points: last.state.score[team] - first.before.score[team] })).find(
        ({ points }) => points > 0,
      ),
      lostBy: talliesOf(steps).find(({ kind }) => TURNOVERS.includes(kind))?.team,
      advance: advanceIn(steps),
    };
  });
}
