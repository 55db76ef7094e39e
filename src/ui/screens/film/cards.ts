import type { FilmDown } from '../../../engine/film/downs';
import type { GameView } from '../../../engine/game/view';
import { COLORS, wrapped } from '../../components/board/lettering';
import { setLettering, type Context } from '../../components/board/pen';
import { topPlayersOf } from '../../components/game/final-summary';
import { kickerOf } from '../../components/graphics/announcement';
import { teamStyle } from '../../components/graphics/team-style';
import { emOf } from '../../components/production/draw-graphics';

export type Card = {
  readonly eyebrow: string;
  readonly title: string;
  readonly teams: readonly { readonly name: string; readonly color: string; readonly score?: number }[];
  readonly notes: readonly string[];
};

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long' });

export const titleCard = ({ teams }: GameView, title: string, startedAt: number, league?: string): Card => ({
  eyebrow: league ?? 'Electric football',
  title,
  teams,
  notes: [DAY.format(startedAt)],
});

export function finalCard(view: GameView): Card {
  const { score, result, period } = view.scoreboard;
  const stars = ([0, 1] as const).flatMap((team) => topPlayersOf(view, team).slice(0, 2));
  return {
    eyebrow: result?.text ?? period,
    title: result ? 'Final' : 'The score so far',
    teams: view.teams.map((team, at) => ({ ...team, score: score[at] })),
    notes: stars.map(({ player, figures }) => `${player}: ${figures}`),
  };
}

export const playCard = ({ period, situation, call, after }: FilmDown): Card => ({
  eyebrow: kickerOf(call)?.text ?? `${period} · ${situation}`,
  title: call.headline,
  teams: after.teams,
  notes: [call.text],
});

const WIDTH_EMS = 36;
const TEAM_EMS = 5.4;
const NOTE_EMS = 2.3;
const MOST_NOTE_LINES = 4;

export function drawCard(context: Context, { eyebrow, title, teams, notes }: Card): void {
  const { width, height } = context.canvas;
  const em = emOf(context.canvas);
  const glow = context.createRadialGradient(width / 2, 0, 0, width / 2, 0, Math.max(width, height));
  glow.addColorStop(0, '#1d3560');
  glow.addColorStop(1, COLORS.ground);
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);

  const room = WIDTH_EMS * em;
  const left = (width - room) / 2;
  const write = (text: string, ems: number, color: string, y: number): void => {
    setLettering(context, 700, ems * em, 'center', color);
    context.fillText(text, width / 2, y, room);
  };
  setLettering(context, 700, 1.7 * em, 'center', COLORS.text);
  const lines = notes.flatMap((note) => wrapped(context, note, room, MOST_NOTE_LINES)).slice(0, MOST_NOTE_LINES);
  let y = (height - (12 + 2 * TEAM_EMS + NOTE_EMS * lines.length) * em) / 2;
  write(eyebrow.toUpperCase(), 1.8, COLORS.accent, y + em);
  write(title.toUpperCase(), 6, COLORS.text, y + 5.6 * em);
  y += 10 * em;
  for (const { name, color, score } of teams) {
    const paint = teamStyle(color);
    const middle = y + (TEAM_EMS / 2 - 0.1) * em;
    context.fillStyle = paint.background;
    context.fillRect(left, y, room, (TEAM_EMS - 0.4) * em);
    if (score === undefined) write(name.toUpperCase(), 3.2, paint.color, middle);
    else {
      setLettering(context, 700, 3.2 * em, 'left', paint.color);
      context.fillText(name.toUpperCase(), left + 1.5 * em, middle, room - 10 * em);
      setLettering(context, 700, 4 * em, 'right', paint.color);
      context.fillText(String(score), left + room - 1.5 * em, middle);
    }
    y += TEAM_EMS * em;
  }
  for (const [row, line] of lines.entries()) write(line, 1.7, COLORS.muted, y + (2 + NOTE_EMS * row) * em);
}
