import { other, teamName, type GridDiagram, type GridPiece, type Scoreboard, type SheetTable } from '../../core';
import { playerOf, resultByScore, TEAMS } from '../shared';
import { PITCH } from './arena';
import { missesNextMatch } from './cards';
import { scatterSquares } from './flight';
import { faultsOf, restartInWords } from './restarts';
import { pairOf } from './shoot-out';
import { noteOf } from './squad';
import { ballCell, holderOf, playing, ROLE_NAMES, type Athlete, type State } from './state';
import { mayBeAttacked } from './throws';

const INTERVAL_SECONDS = 300;
const RESTART_NAMES = {
  start: 'Start',
  'free-ball': 'Free ball',
  goalkeeper: 'Goalkeeper’s ball',
  penalty: 'Penalty throw',
};

function finalOf(state: State): Scoreboard['result'] {
  const { stage, shootOut, score } = state;
  if (stage.at !== 'over') return undefined;
  if (stage.forfeitedBy !== undefined) {
    const winner = other(stage.forfeitedBy);
    return { winner, text: `${teamName(state, winner)} win by forfeit` };
  }
  const result = resultByScore(state, shootOut?.goals ?? score);
  return shootOut ? { ...result, text: `${result.text} in the shoot-out` } : result;
}

function instructionOf(state: State): string {
  const { stage, pending, editing, shootOut } = state;
  if (editing) return `The sheet of ${playerOf(state, editing).name}.`;
  if (pending?.ask === 'foul') return 'Referee: whistle it, or play on.';
  if (pending)
    return pending.ask === 'card' || pending.ask === 'substitute'
      ? 'Play waits for the referee.'
      : 'The ball is thrown.';
  if (shootOut)
    return shootOut.series === 1 ? 'Shoot-out: no spell may be running.' : 'Shoot-out again: no magic at all.';
  if (stage.at === 'restart') {
    const faults = faultsOf(state).map(({ text }) => text);
    return faults.length > 0 ? faults.slice(0, 2).join(' ') : restartInWords(state, stage.restart);
  }
  if (stage.at === 'interval') return 'Half time. Substitutes may come on.';
  if (stage.at !== 'live') return 'Check the kit and the player sheets, then toss. No spell may be running.';
  return holderOf(state)
    ? 'Take your turns: move the players, or throw.'
    : 'The ball is loose: move next to it, and pick it up.';
}

function situationOf(state: State): string {
  const { stage, shootOut } = state;
  if (shootOut) return `Shoot-out ${shootOut.goals.join('–')}`;
  if (stage.at === 'restart') return `${RESTART_NAMES[stage.restart.kind]}: ${teamName(state, stage.restart.team)}`;
  if (stage.at === 'interval') return 'Half time';
  return stage.at === 'live' ? `Round ${state.round} of ${state.rounds}` : 'The toss';
}

export function scoreboard(state: State): Scoreboard {
  const { stage, score, period, shootOut } = state;
  const result = finalOf(state);
  const holder = result ? undefined : holderOf(state);
  const openKeepers =
    stage.at === 'live' && !shootOut
      ? playing(state).filter((each) => each.role === 'goalkeeper' && mayBeAttacked(state, each))
      : [];
  return {
    score,
    period: result ? 'Final' : shootOut ? 'Shoot-out' : period === 1 ? '1st period' : '2nd period',
    situation: result?.text ?? situationOf(state),
    possession: holder?.team,
    instruction: result ? `${result.text}.` : instructionOf(state),
    facts: [
      ...(holder ? [{ label: 'Ball', value: holder.name }] : []),
      ...openKeepers.map(({ team }) => ({ label: 'Goalkeeper', value: 'May be attacked', team })),
    ],
    timers:
      stage.at === 'interval'
        ? [{ id: 'interval', label: 'Interval', seconds: INTERVAL_SECONDS, runningSince: stage.since, main: true }]
        : [],
    result,
  };
}

function ballOf(state: State): GridDiagram['ball'] {
  const { pending, ball } = state;
  const thrower = pending?.ask === 'interception' ? playerOf(state, pending.flight.thrower) : undefined;
  return { cell: ballCell(state), holder: ball.holder, from: thrower?.cell };
}

export function diagram(state: State): GridDiagram {
  const { pending, shootOut, stage } = state;
  const faulty = new Set(
    pending?.ask === 'foul' ? [pending.foul.offender] : faultsOf(state).map(({ player }) => player),
  );
  const pieceOf = (player: Athlete): GridPiece => ({
    id: player.id,
    team: player.team,
    badge: `${ROLE_NAMES[player.role][0]}${player.number}`,
    name: player.name,
    note: noteOf(player),
    cell: player.cell,
    large: player.large,
    faulty: faulty.has(player.id),
    cautioned: player.yellows > 0,
  });
  const shown = !shootOut ? playing(state) : stage.at === 'live' ? pairOf(state) : [];
  const middle = (PITCH.columns - 1) / 2;
  return {
    surface: 'grid',
    ...state.ground,
    markings: [{ paint: 'bold', from: { x: middle, y: -0.5 }, to: { x: middle, y: PITCH.rows - 0.5 } }],
    pieces: shown.map(pieceOf),
    ball: shown.length > 0 ? ballOf(state) : undefined,
    numbered: pending?.ask === 'scatter' ? scatterSquares(state, pending.cell) : undefined,
  };
}

const STATUS_NAMES = { playing: '', bench: 'Unused', replaced: 'Replaced', 'sent-off': 'Sent off', banned: 'Banned' };

export const boxScore = (state: State): SheetTable[] =>
  TEAMS.map((team) => ({
    title: teamName(state, team),
    columns: ['Player', 'Goals', 'Throws', 'Catches', 'Damage taken', 'Yellow cards', 'Status', 'Next match'],
    rows: state.players
      .filter((player) => player.team === team)
      .map((player) => [
        `${ROLE_NAMES[player.role]} ${player.number}${player.captain ? ' (Captain)' : ''}`,
        player.goals,
        player.throws,
        player.catches,
        player.damage,
        player.yellows,
        STATUS_NAMES[player.status],
        missesNextMatch(player) ? 'Banned' : player.yellows > 0 || player.earlierYellow ? 'On a yellow' : '',
      ]),
  }));
