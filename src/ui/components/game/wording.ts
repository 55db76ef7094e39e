import type { GameView } from '../../../engine/game/view';
import type { TableView } from '../../../engine/table/table-view';
import { counted, doubtName } from '../../../rules/core';
import { tenths } from '../../../rules/football/shared/words';
import { inOwnUnits } from './distances';

/** A place as the numbers on the field give it, with the end as the picture shows it. */
export function yardName(yard: number): string {
  const fromGoal = tenths(Math.min(yard, 100 - yard));
  const end = yard < 50 ? 'Left' : 'Right';
  if (fromGoal === 50) return 'Midfield';
  if (fromGoal <= 0) return `${end} ${fromGoal === 0 ? 'goal line' : 'end zone'}`;
  return `${end} ${fromGoal}`;
}

export const yardsText = (yards: number): string => counted(tenths(yards), 'yard');

/** Where to set the ball, measured from the nearest painted line. */
function ballPlacement({ yard, y = 0 }: { yard: number; y?: number }, yardMm?: number): string {
  const line = Math.round(yard / 5) * 5;
  const number = Math.min(line, 100 - line);
  const lineName = number === 0 ? 'the goal line' : `the ${number}`;
  const off = Math.abs(yard - line);
  const distance = yardMm ? `${Math.round(off * yardMm)} mm` : yardsText(off);
  const way =
    number === 50
      ? `to the ${yard < 50 ? 'left' : 'right'}`
      : Math.abs(yard - 50) < 50 - number
        ? 'toward midfield'
        : 'toward the goal';
  const along = distance.startsWith('0 ') ? `on ${lineName}` : `${distance} from ${lineName}, ${way}`;
  return `Set the ball ${along}${Math.abs(y) >= 3 ? `, ${Math.round(Math.abs(y))} mm off the middle` : ''}.`;
}

/** Only while the teams line up. */
export function placementIn({ diagram }: GameView, yardMm: number | undefined): string | undefined {
  return diagram.surface === 'field' && diagram.lineUp && diagram.ball
    ? inOwnUnits(ballPlacement(diagram.ball, yardMm))
    : undefined;
}

export const TOO_LOW =
  'Contact cannot be judged from a camera this low, so no tackle is a sure call. Spots and replay still work.';

export const MOST_FAULTS_TOLD = 3;

export const scoreWords = ({ teams, scoreboard: { score } }: GameView): string =>
  `${teams[0].name} ${score[0]}, ${teams[1].name} ${score[1]}`;

/** Ends each part with a stop, so that a voice pauses between them. */
export const sentences = (parts: readonly (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? part.replace(/[^.?!]$/, '$&.') : [])).join(' ');

/** All that a coach who missed the last announcement needs. */
export const stateOfPlay = ({ game, board }: TableView): string =>
  sentences([
    game.lastCall?.doubt && doubtName(game.lastCall.doubt),
    game.lastCall?.text,
    scoreWords(game),
    game.scoreboard.situation,
    placementIn(game, board?.yardMm),
    ...(board?.faults ?? []).flatMap(({ text, sure }) => (sure ? inOwnUnits(text) : [])).slice(0, MOST_FAULTS_TOLD),
  ]);

export const CALLS = [
  ['run', 'Run'],
  ['pass', 'Pass'],
] as const;

export const holderName = (call: 'run' | 'pass'): string => (call === 'run' ? 'ball carrier' : 'quarterback');

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const sizeText = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${Number((bytes / 1e9).toFixed(1))} GB`;
