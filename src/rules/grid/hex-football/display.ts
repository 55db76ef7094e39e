import { centerOf, range } from '../../../geometry';
import { teamName, type GridDiagram, type Marking, type Scoreboard, type SheetTable } from '../../core';
import { playerOf, resultByScore, TEAMS } from '../shared';
import { ORDINALS, QUARTERS } from './downs';
import { ballHex, hexesOf, lengthOf, lineInWords, widthOf, yardsOf } from './field';
import { noteOf } from './flow';
import { faultInLineUp, misplaced } from './line-up';
import { scatterHexes } from './passing';
import { carrierOf, figuresOf, type State } from './state';

function downsOf(state: State): Scoreboard['downs'] {
  const { stage, isTry, down, line, lineToGain } = state;
  if (stage === 'toss' || stage === 'over' || isTry) return undefined;
  const toGo = lineToGain === lengthOf(state) ? 'goal' : yardsOf(state, lineToGain - line);
  const ballOn = lineInWords(state, state.offense, line).replace(/^the /, '');
  return { down, toGo, text: `${ORDINALS[down - 1]} & ${toGo}`, ballOn };
}

function situationOf(state: State): string {
  if (state.stage === 'toss') return 'The toss';
  return state.isTry ? 'The try' : `${downsOf(state)!.text} at ${lineInWords(state, state.offense, state.line)}`;
}

function instructionOf(state: State): string {
  const { stage, pending, editing, ball } = state;
  if (editing) return `The sheet of ${playerOf(state, editing).name}.`;
  if (stage === 'toss') return 'Fill in each figure’s ST and DX under More, then toss.';
  if (stage === 'line-up') return faultInLineUp(state) ?? 'Set your formations, then snap.';
  if (pending) return 'Settle this, then play on.';
  if (ball.is === 'flying') return 'The pass is in the air. Move the figures first.';
  return ball.is === 'down'
    ? 'The ball is loose: get a figure into its hex.'
    : 'Move the figures. Enter the carrier’s hex to tackle.';
}

export function scoreboard(state: State): Scoreboard {
  const { stage, score, quarter, ball, totals } = state;
  const result =
    stage === 'over'
      ? { ...resultByScore(state, score), yards: [totals[0].yards, totals[1].yards] as const }
      : undefined;
  const holder = ball.is === 'flying' ? `In the air, speed ${ball.pass.speed}` : carrierOf(state)?.name;
  return {
    score,
    period: result ? 'Final' : quarter > QUARTERS ? 'Overtime' : `${ORDINALS[quarter - 1]} quarter`,
    situation: result?.text ?? situationOf(state),
    downs: downsOf(state),
    possession: result || stage === 'toss' ? undefined : state.play.team,
    instruction: result ? `${result.text}.` : instructionOf(state),
    facts: result
      ? []
      : [
          { label: 'Plays left', value: String(state.playsLeft) },
          ...(holder ? [{ label: 'Ball', value: holder }] : []),
        ],
    timers: [],
    result,
  };
}

function markingsOf(state: State): Marking[] {
  const length = lengthOf(state);
  // A column's centers zigzag half a hex, so this is the one straight line that parts two columns.
  const across = (paint: Marking['paint'], line: number, label?: string): Marking => ({
    paint,
    from: { x: line - 0.25, y: -0.5 },
    to: { x: line - 0.25, y: centerOf('hex', [0, widthOf(state) - 1]).y + 0.5 },
    label,
  });
  const spacing = Math.max(2, hexesOf(state, 5));
  const yardLines = range(1, length - 1)
    .filter((line) => Math.min(line, length - line) % spacing === 0)
    .map((line) => across('faint', line, String(yardsOf(state, Math.min(line, length - line)))));
  const fromLeft = (line: number): number => (state.offense === state.rightward ? line : length - line);
  const isInPlay = state.stage === 'line-up' || state.stage === 'live';
  return [
    ...yardLines,
    across('bold', 0),
    across('bold', length),
    ...(isInPlay ? [across('scrimmage', fromLeft(state.line))] : []),
    ...(isInPlay && state.lineToGain < length ? [across('to-gain', fromLeft(state.lineToGain))] : []),
  ];
}

export function diagram(state: State): GridDiagram {
  const { ball, pending, stage } = state;
  const faulty = misplaced(state);
  const isInPlay = stage === 'line-up' || stage === 'live';
  return {
    surface: 'grid',
    ...state.ground,
    markings: markingsOf(state),
    pieces: state.players.map((figure) => {
      const { id, team, name, cell, facing } = figure;
      return {
        id,
        team,
        name,
        cell,
        facing,
        badge: String(figure.number),
        note: noteOf(figure),
        faulty: faulty.includes(figure),
      };
    }),
    ball: isInPlay
      ? { cell: ballHex(state), holder: carrierOf(state)?.id, from: ball.is === 'flying' ? ball.pass.from : undefined }
      : undefined,
    numbered: pending?.ask === 'scatter' ? scatterHexes(state) : undefined,
  };
}

export const boxScore = (state: State): SheetTable[] => [
  {
    title: 'Teams',
    columns: ['Team', 'Points', 'Yards', 'First downs', 'Turnovers'],
    rows: TEAMS.map((team) => {
      const { yards, firstDowns, turnovers } = state.totals[team];
      return [teamName(state, team), state.score[team], yards, firstDowns, turnovers];
    }),
  },
  ...TEAMS.map((team) => ({
    title: teamName(state, team),
    columns: ['Figure', 'ST', 'DX', 'Touchdowns', 'Catches', 'Tackles'],
    rows: figuresOf(state, team).map((each) => [
      each.number,
      each.st,
      each.dx,
      each.touchdowns,
      each.catches,
      each.tackles,
    ]),
  })),
];
