import { playsLeftIn } from '../../../engine/relay/facts';
import type { Bug, TelecastCall } from '../../../engine/relay/telecast';
import { sum, type Box as Corner, type PictureSize } from '../../../geometry';
import { clockText, counted } from '../../../rules/core';
import { wrapped } from '../board/lettering';
import { setLettering, type Context } from '../board/pen';
import type { Box } from '../board/place-labels';
import { kickerOf } from '../graphics/announcement';
import { periodText, situationLines } from '../graphics/bug-words';
import type { OverlayOptions } from '../graphics/options';
import { teamStyle, type Paint } from '../graphics/team-style';
import { PALETTES, type Palette } from '../graphics/themes';
import type { Framing } from './operator';

/** The graphics of a video file. A page's cannot be copied to a canvas, so these are drawn to match them. */
export type OnScreen = Pick<OverlayOptions, 'theme' | 'position'> & {
  readonly teams: Bug['teams'];
  readonly bug?: Bug;
  readonly call?: TelecastCall;
  readonly isReplay?: boolean;
};

/** One plate in a row. Its `ems` are a share of the row's width. */
type Cell = { readonly ems: number; readonly paint: Paint; draw(box: Corner): void };

/** Across the frame's shorter side. Large enough to be read on a phone. */
const EMS = 42;
const ROW_EMS = 3.3;
const TEAM_EMS = 15;

export const emOf = ({ width, height }: PictureSize): number => Math.min(width, height) / EMS;
const isUpright = ({ width, height }: PictureSize): boolean => height > width;

export function coveredBy(frame: PictureSize, position: OnScreen['position']): Framing['covered'] {
  if (isUpright(frame)) return { top: 0.16, bottom: 0.2 };
  return position.startsWith('top') ? { top: 0.2, bottom: 0 } : { top: 0, bottom: 0.2 };
}

class Row {
  private readonly em: number;

  constructor(private readonly context: Context) {
    this.em = emOf(context.canvas);
  }

  write(text: string, ems: number, { x, y, width, height }: Corner, align: 'left' | 'center' = 'center'): void {
    const { context, em } = this;
    setLettering(context, 700, ems * em, align, context.fillStyle as string);
    const at = align === 'left' ? x : x + width / 2;
    context.fillText(text.toUpperCase(), at, y + height / 2 + 0.05 * ems * em, width - 0.8 * em);
  }

  /** As wide as its words. */
  label(text: string, ems: number, paint: Paint): Cell {
    setLettering(this.context, 700, ems * this.em, 'center', paint.color);
    const width = this.context.measureText(text.toUpperCase()).width / this.em + 1.6;
    return { ems: width, paint, draw: (box) => this.write(text, ems, box) };
  }

  /** A large line, over a small one if there is one. */
  stacked(ems: number, paint: Paint, first: string, second?: string): Cell {
    const draw = (box: Corner): void => {
      if (!second) return this.write(first, 1.7, box);
      this.write(first, 1.6, { ...box, height: 0.72 * box.height });
      this.write(second, 0.95, { ...box, y: box.y + 0.58 * box.height, height: 0.38 * box.height });
    };
    return { ems, paint, draw };
  }

  team({ teams, possession, result }: Bug, index: 0 | 1): Cell {
    const { context, em } = this;
    const { name, color, score } = teams[index];
    const draw = ({ x, y, width, height }: Corner): void => {
      context.beginPath();
      context.ellipse(x + 1.1 * em, y + height / 2, 0.52 * em, 0.32 * em, -Math.PI / 4, 0, 2 * Math.PI);
      if (possession === index && !result) context.fill();
      this.write(name, name.length > 16 ? 1.3 : 1.75, { x: x + 2 * em, y, width: width - 5 * em, height }, 'left');
      this.write(String(score), 2.6, { x: x + width - 4 * em, y, width: 4 * em, height });
    };
    return { ems: TEAM_EMS, paint: teamStyle(color), draw };
  }

  sentence(text: string, mostEms: number, paint: Paint): Cell {
    const { context, em } = this;
    const letter = (): void => setLettering(context, 600, 1.3 * em, 'left', paint.color);
    letter();
    const lines = wrapped(context, text, (mostEms - 1.6) * em, 2);
    const draw = ({ x, y, width, height }: Corner): void => {
      letter();
      for (const [row, line] of lines.entries()) {
        context.fillText(
          line,
          x + 0.8 * em,
          y + height / 2 + (row - (lines.length - 1) / 2) * 1.4 * em,
          width - 1.2 * em,
        );
      }
    };
    return { ems: Math.max(...lines.map((line) => context.measureText(line).width)) / em + 1.6, paint, draw };
  }

  /** From `topEms` down. `along` is 0 for the left of the frame and 1 for its right. */
  draw(cells: readonly Cell[], topEms: number, along: number, fullWidth = false): Box {
    const { context, em } = this;
    const room = context.canvas.width - 3 * em;
    const natural = sum(cells.map(({ ems }) => ems));
    const width = fullWidth ? room : Math.min(room, natural * em);
    const [left, y, height] = [1.5 * em + along * (room - width), topEms * em, ROW_EMS * em].map(Math.round);
    let x = left;
    for (const { ems, paint, draw } of cells) {
      const box = { x, y, width: Math.round((width * ems) / natural), height };
      context.fillStyle = paint.background;
      context.fillRect(x, y, box.width, height);
      context.fillStyle = paint.color;
      draw(box);
      x += box.width;
    }
    return { x: left + width / 2, y: y + height / 2, width, height };
  }
}

function situationCells(row: Row, bug: Bug, { plate, ink, flash, onFlash }: Palette): Cell[] {
  const clock = bug.clocks.find(({ main }) => main);
  const playsLeft = playsLeftIn(bug);
  const left = clock ? clockText(clock.seconds) : playsLeft && `${counted(Number(playsLeft), 'play')} left`;
  const period = periodText(bug);
  const time = row.stacked(clock ? 7 : 11, { background: plate, color: ink }, left || period, left && period);
  const [situation, place] = situationLines(bug);
  const down = row.stacked(situation.length > 16 ? 19 : 13, { background: flash, color: onFlash }, situation, place);
  return bug.result ? [down] : [time, down];
}

function headlineCells(row: Row, call: TelecastCall, teams: Bug['teams'], { raised, ink, flash }: Palette): Cell[] {
  const kicker = kickerOf(call);
  const stripe = call.team === undefined ? flash : teams[call.team].color;
  return [
    ...(kicker ? [row.label(kicker.text, 1.6, kicker.paint)] : []),
    { ems: 0.5, paint: teamStyle(stripe), draw: () => {} },
    ...(call.headline ? [row.label(call.headline, 2.1, { background: raised, color: ink })] : []),
  ];
}

/** Draws the score bug, a call's banner and the replay tag, and returns where they lie. */
export function drawGraphics(context: Context, { theme, position, teams, bug, call, isReplay }: OnScreen): Box[] {
  const row = new Row(context);
  const palette = PALETTES[theme];
  const [across, down] = [context.canvas.width, context.canvas.height].map((side) => side / emOf(context.canvas));
  const scores = bug ? [row.team(bug, 0), row.team(bug, 1)] : [];
  const situation = bug ? situationCells(row, bug, palette) : [];
  const headline = call ? headlineCells(row, call, teams, palette) : [];
  const words = (mostEms: number): Cell[] =>
    call ? [row.sentence(call.text, mostEms, { background: palette.plate, color: palette.ink })] : [];
  const tag = isReplay ? [row.label('Replay', 2, { background: palette.flash, color: palette.onFlash })] : [];
  const drawn = (...given: Parameters<Row['draw']>): Box[] => (given[0].length > 0 ? [row.draw(...given)] : []);

  if (isUpright(context.canvas)) {
    // Apps put their own buttons and captions at the very top and bottom of an upright video.
    const top = 5;
    const bottom = down - 8 - 2 * ROW_EMS;
    return [
      ...drawn(scores, top, 0, true),
      ...drawn(situation, top + ROW_EMS, 0, true),
      ...drawn(call ? headline : tag, bottom, 0),
      ...drawn(words(across - 3), bottom + ROW_EMS, 0, true),
    ];
  }
  const along = position.endsWith('left') ? 0 : position.endsWith('right') ? 1 : 0.5;
  const fromEdge = (ems: number, isTop: boolean): number => (isTop ? ems : down - ems - ROW_EMS);
  const isTop = position.startsWith('top');
  const banner = [...headline, ...words(across - 3 - sum(headline.map(({ ems }) => ems)))];
  return [
    ...drawn([...scores, ...situation], fromEdge(1.2, isTop), along),
    ...drawn(banner, fromEdge(bug ? 1.6 + ROW_EMS : 1.2, isTop), along),
    ...drawn(tag, fromEdge(1.2, !isTop), 0),
  ];
}
