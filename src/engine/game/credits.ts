import { cached } from '../../geometry';
import { other, type TeamIndex } from '../../rules/core';
import { listOf } from '../../rules/football/game/chain';
import type { Tally } from '../../rules/football/game/state';
import { tenths } from '../../rules/football/shared/words';
import { NO_ROSTER } from '../roster/roster';
import { creditKey, type Credit, type Figures, type Part } from '../stats/credit';
import { stateOf, type Fold } from './fold';
import type { Game } from './game';
import { hasRosters, lineUpsInUse, startersOf } from './naming';
import { reportAt, whoPlayed, type FootballState, type FootballStep } from './who-played';

type Share = readonly [part: Part, team: TeamIndex, figures: Figures];

/** `steps` run from the call of the down to the one that earned the shares. */
type Earned = { readonly steps: readonly FootballStep[]; readonly tally: Tally; readonly shares: readonly Share[] };

const TOUCHDOWN_POINTS = 6;

const pointsIn = ({ before }: FootballStep, { state }: FootballStep, team: TeamIndex): number =>
  state.score[team] - before.score[team];

function endsInTackle(steps: readonly FootballStep[]): boolean {
  // A play that stands after a flag on its formation ended a step earlier.
  const step = steps.findLast(({ before }) => before.step !== 'formation-foul')!;
  const { kind = '', bases = [] } = reportAt(step) ?? {};
  const isUnbroken = step.before.step === 'broken-tackle';
  return isUnbroken || kind === 'tackle' || kind === 'sack' || (kind === 'safety' && bases.length > 1);
}

function sharesOf({ kind, team }: Tally, yards: number, steps: readonly FootballStep[]): Share[] {
  const step = steps.at(-1)!;
  const touchdowns = Number(pointsIn(step, step, team) >= TOUCHDOWN_POINTS);
  const tackles = Number(touchdowns === 0 && endsInTackle(steps));
  const tackler: Share[] = tackles ? [['tackler', other(team), { tackles }]] : [];
  switch (kind) {
    case 'run':
      return [['runner', team, { carries: 1, rushingYards: yards, rushingTouchdowns: touchdowns }], ...tackler];
    case 'catch':
      return [
        ['passer', team, { passAttempts: 1, completions: 1, passingYards: yards, passingTouchdowns: touchdowns }],
        ['receiver', team, { catches: 1, receivingYards: yards, receivingTouchdowns: touchdowns }],
        ...tackler,
      ];
    case 'incomplete':
      return [['passer', team, { passAttempts: 1 }]];
    case 'interception':
      return [
        ['passer', team, { passAttempts: 1, interceptionsThrown: 1 }],
        ['interceptor', other(team), { interceptions: 1 }],
      ];
    case 'sack':
      return [['sacker', other(team), { sacks: 1, tackles }]];
    case 'return':
      return [['returner', team, { returns: 1, returnYards: yards, returnTouchdowns: touchdowns }], ...tackler];
    case 'punt':
      return [['kicker', team, { punts: 1 }]];
    case 'field-goal':
    case 'missed-field-goal':
      return [['kicker', team, { fieldGoalAttempts: 1, fieldGoals: Number(kind === 'field-goal') }]];
    default:
      return [];
  }
}

const isTry = ({ isTry, tryFor }: FootballState): boolean => Boolean(isTry ?? tryFor);

/** The books tally nothing on a try. One that a flag wiped out leaves the game at the try. */
function extraPointIn(steps: readonly FootballStep[]): Earned[] {
  const kickedAt = steps.findIndex(
    ({ before, state }) => before.step === 'kick' && isTry(before) && state.step !== 'kick',
  );
  if (kickedAt < 0 || isTry(steps.at(-1)!.state)) return [];
  const kick = steps[kickedAt];
  const team = kick.before.offense;
  const extraPoints = Number(pointsIn(kick, kick, team) > 0 && pointsIn(kick, steps.at(-1)!, team) > 0);
  const shares: Share[] = [['kicker', team, { extraPointAttempts: 1, extraPoints }]];
  return [{ steps: steps.slice(0, kickedAt + 1), tally: { team, kind: 'field-goal', yards: 0 }, shares }];
}

/** Rounds each team's running total, and not each play, so that its players' yards add up to its own. */
function yardsByTally(tallies: readonly Tally[]): Map<Tally, number> {
  const totals = new Map<string, number>();
  return new Map(
    tallies.map((tally) => {
      const key = `${tally.team} ${tally.kind}`;
      const before = totals.get(key) ?? 0;
      totals.set(key, before + tally.yards);
      return [tally, tenths(tenths(before + tally.yards) - tenths(before))];
    }),
  );
}

/** Only the tallies that the game still holds count: a penalty takes its down's away. */
function earnedIn(fold: Fold): Earned[] {
  const standing = yardsByTally(listOf((stateOf(fold) as FootballState).tallies));
  const downs = new Map<number, FootballStep[]>();
  for (const step of fold.steps) if (step.down) cached(downs, step.down, () => []).push(step as FootballStep);
  const seen = new Set<Tally>();
  const talliedAt = ({ state }: FootballStep): Tally[] => {
    const tallies: Tally[] = [];
    for (let link = state.tallies; link && !seen.has(link.last); link = link.earlier) tallies.unshift(link.last);
    for (const tally of tallies) seen.add(tally);
    return tallies.filter((tally) => standing.has(tally));
  };
  return [...downs.values()].flatMap((steps) => [
    ...steps.flatMap((step, at) =>
      talliedAt(step).map((tally) => ({
        steps: steps.slice(0, at + 1),
        tally,
        shares: sharesOf(tally, standing.get(tally)!, steps.slice(0, at + 1)),
      })),
    ),
    ...extraPointIn(steps),
  ]);
}

function workOutCredits({ log: { teams }, fold }: Game): Credit[] {
  const corrected = new Map(
    fold.namings.flatMap(({ answer }) => ('part' in answer ? [[creditKey(answer), answer.player] as const] : [])),
  );
  return earnedIn(fold).flatMap(({ steps, tally, shares }) =>
    shares.map(([part, team, figures]): Credit => {
      const place = { down: steps[0].entry.id, part, team };
      const { roster = NO_ROSTER } = teams[team];
      const starters = startersOf(roster, lineUpsInUse(roster, team, fold.namings, place.down));
      const id = corrected.has(creditKey(place))
        ? corrected.get(creditKey(place))
        : whoPlayed(part, { steps, starters }, tally);
      const player = roster.players.find((each) => each.id === id)?.id;
      const isUnmeasured = part === 'returner' ? tally.isUnmeasured : undefined;
      return { ...place, entry: steps.at(-1)!.entry.id, player, figures, isUnmeasured };
    }),
  );
}

export const keepsCredits = ({ book, log, fold }: Game): boolean =>
  hasRosters(log.teams) && book.diagram(fold.opening).surface === 'field';

const creditsByFold = new WeakMap<Fold, Credit[]>();

/** Every part that stands in a football game with rosters, in the order of play. */
export const creditsOf = (game: Game): readonly Credit[] =>
  cached(creditsByFold, game.fold, () => (keepsCredits(game) ? workOutCredits(game) : []));
