import { range, sum } from '../../../geometry';
import {
  other,
  teamName,
  type Description,
  type FieldDiagram,
  type Scoreboard,
  type SheetTable,
  type TeamIndex,
} from '../../core';
import { gainWords, spotWords, tenths } from '../shared/words';
import { listOf } from './chain';
import { byName, type Run } from './moves';
import { across, drivesOf, forBoth, type Football, type HandRule, type Tally, type TallyKind } from './state';

export const ordinal = (count: number): string => `${count}${['st', 'nd', 'rd'][count - 1] ?? 'th'}`;

/** Such as "Hawks 34", for a place in the offense's yards. */
export function placeName(state: Football, yard: number): string {
  const line = Math.max(1, Math.round(Math.min(yard, 100 - yard)));
  return line === 50 ? '50' : `${teamName(state, yard < 50 ? state.offense : other(state.offense))} ${line}`;
}

/** Such as "at the 34", for a place in the offense's yards. */
export const atYard = (state: Football, yard: number): string => spotWords(across(state, yard));

/** The same with the gain, which a return has none of. */
export const spotAndGain = (state: Football, yard: number): string =>
  state.down.returning ? atYard(state, yard) : `${atYard(state, yard)}, ${gainWords(yard - state.ball)}`;

/** Such as "25-yard run by #22", for the offense's touchdown from scrimmage. */
export function touchdownWords({ ball, down: { caught, holder } }: Football): string {
  const how = caught ? `pass${byName(' to', holder)}` : `run${byName(' by', holder)}`;
  return `${Math.max(1, Math.round(100 - ball))}-yard ${how}`;
}

/** The words for a run of the board, with the length of a touchdown that the offense scored on it from scrimmage. */
export const withTouchdownLength = (state: Football, { report, words }: Run): Description =>
  report.kind === 'touchdown' && !state.down.returning
    ? { ...words, text: `Touchdown: ${touchdownWords(state)}` }
    : words;

/** Whose switch it is, for the score bar. */
export const switchFact = (state: Football, team: TeamIndex): Scoreboard['facts'][number] => ({
  label: 'Switch',
  value: teamName(state, team),
  team,
});

export function resultText(state: Football, winner: TeamIndex | null, how = ''): string {
  const [low, high] = state.score.toSorted((a, b) => a - b);
  return winner === null ? `A tie, ${high}–${low}` : `${teamName(state, winner)} win ${high}–${low}${how}`;
}

export function diagramOf(state: Football & { readonly step: string }, hands: HandRule | undefined): FieldDiagram {
  const { offense, attack, down, step, since } = state;
  return {
    surface: 'field',
    offense,
    attack,
    drives: drivesOf(state),
    holderId: down.holder.id,
    hands: hands && { ...hands, stoppage: `${step} ${since}`, holderId: down.holder.id },
  };
}

/** The line of scrimmage, and the ball on it. */
export const scrimmageMarks = (state: Football, y?: number): Pick<FieldDiagram, 'scrimmageYard' | 'ball'> => ({
  scrimmageYard: across(state, state.ball),
  ball: { yard: across(state, state.ball), y },
});

/** What the camera checks a formation against. Once the play is `called`, that includes the call and the holder. */
export function lineUpOf(state: Football, rulebook: string, called: boolean): NonNullable<FieldDiagram['lineUp']> {
  const { attack, ball, down, setup } = state;
  const play = called && { call: down.call, holder: { id: down.holder.id ?? '' } };
  return { rulebook, scrimmageYard: across(state, ball), attack, options: setup.options, ...play };
}

type Count = (...kinds: TallyKind[]) => Tally[];
const yardsOf = (tallies: readonly Tally[]): number => tenths(sum(tallies.map(({ yards }) => yards)));

/** A row that names a kind is left out of games in which it never came up. */
const TEAM_ROWS: readonly [string, (of: Count) => number | string, TallyKind?][] = [
  ['First downs', (of) => of('first-down').length, 'first-down'],
  ['Plays', (of) => of('run', 'catch', 'incomplete', 'sack', 'interception').length],
  ['Net yards', (of) => yardsOf(of('run', 'catch', 'sack'))],
  ['Runs', (of) => of('run').length],
  ['Rushing yards', (of) => yardsOf(of('run'))],
  ['Passes completed', (of) => `${of('catch').length} of ${of('catch', 'incomplete', 'interception').length}`],
  ['Passing yards', (of) => yardsOf(of('catch'))],
  ['Times sacked', (of) => of('sack').length],
  ['Interceptions thrown', (of) => of('interception').length],
  ['Fumbles lost', (of) => of('fumble-lost').length, 'fumble-lost'],
  ['Field goals', (of) => `${of('field-goal').length} of ${of('field-goal', 'missed-field-goal').length}`],
  ['Punts', (of) => of('punt').length, 'punt'],
  ['Returns', (of) => of('return').length, 'return'],
  [
    'Return yards',
    (of) => (of('return').some(({ isUnmeasured }) => isUnmeasured) ? 'Not measured' : yardsOf(of('return'))),
    'return',
  ],
  ['Penalties', (of) => of('penalty').length, 'penalty'],
  ['Penalty yards', (of) => yardsOf(of('penalty')), 'penalty'],
];

/** For a team with no roster, whose players go by the camera's names for them. */
function playerRows(state: Football): SheetTable['rows'] {
  const carries = listOf(state.tallies).filter(
    ({ kind, holder }) => holder?.name && (kind === 'run' || kind === 'catch'),
  );
  return forBoth((team) => {
    const own = carries.filter((tally) => tally.team === team && !state.setup.teams[team].roster);
    return [...new Set(own.map(({ holder }) => holder?.name ?? ''))].map((name) => {
      const [runs, catches] = ['run', 'catch'].map((kind) =>
        own.filter((each) => each.holder?.name === name && each.kind === kind),
      );
      return [teamName(state, team), name, runs.length, yardsOf(runs), catches.length, yardsOf(catches)];
    });
  }).flat();
}

export function boxScoreOf(state: Football, periodName: (period: number) => string): SheetTable[] {
  const periods = range(1, state.period);
  const tallies = listOf(state.tallies);
  const names = forBoth((team) => teamName(state, team));
  const byPeriod = forBoth(() => periods.map(() => 0));
  for (const { team, period, points } of listOf(state.scores)) byPeriod[team][period - 1] += points;
  const countFor =
    (team: TeamIndex): Count =>
    (...kinds) =>
      tallies.filter((each) => each.team === team && kinds.includes(each.kind));
  const tables: SheetTable[] = [
    {
      title: 'Score',
      columns: ['Team', ...periods.map(periodName), 'Total'],
      rows: forBoth((team) => [names[team], ...byPeriod[team], state.score[team]]),
    },
    {
      title: 'Teams',
      columns: ['Figure', ...names],
      rows: TEAM_ROWS.filter(([, , only]) => !only || tallies.some(({ kind }) => kind === only)).map(
        ([label, figure]) => [label, ...forBoth((team) => figure(countFor(team)))],
      ),
    },
    {
      title: 'Players',
      columns: ['Team', 'Player', 'Runs', 'Rushing yards', 'Catches', 'Receiving yards'],
      rows: playerRows(state),
    },
    {
      title: 'Drives',
      columns: ['Team', 'Plays', 'Yards', 'Result'],
      rows: drivesOf(state).map(({ team, plays, yards, result = 'Under way' }) => [
        names[team],
        plays.length,
        tenths(yards),
        result,
      ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
