import { setLettering, type Context } from './pen';

export const COLORS = { ground: '#0a1220', panel: '#121e33', text: '#f4f7fb', muted: '#a9b8d0', accent: '#ffd23f' };

/** A canvas does not wait for a font. */
export const loadLettering = (): Promise<unknown> =>
  Promise.all([600, 700].map((weight) => document.fonts.load(`${weight} 16px "Barlow Condensed"`)));

type Lettering = {
  readonly size: number;
  readonly color?: string;
  readonly width: number;
  readonly mostLines?: number;
};

/** In the context's present font. What does not fit ends in an ellipsis. */
export function wrapped(context: Context, text: string, width: number, mostLines: number): string[] {
  const lines = [''];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (context.measureText(longer).width <= width || !lines.at(-1)) lines[lines.length - 1] = longer;
    else if (lines.length < mostLines) lines.push(word);
    else {
      lines[lines.length - 1] += '…';
      break;
    }
  }
  return lines;
}

/** Writes from a top left corner, wrapped to a width. Returns where the next line would start. */
export function writeText(context: Context, text: string, x: number, y: number, lettering: Lettering): number {
  const { size, color = COLORS.text, width, mostLines = 1 } = lettering;
  setLettering(context, size > 36 ? 700 : 600, size, 'left', color);
  context.textBaseline = 'top';
  const lines = wrapped(context, text, width, mostLines);
  lines.forEach((line, row) => context.fillText(line, x, y + 1.2 * size * row, width));
  return y + 1.2 * size * lines.length;
}
