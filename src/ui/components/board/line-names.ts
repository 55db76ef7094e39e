import { cheapest, range, type Pixel } from '../../../geometry';
import { alongLine, type Landmark, type LineInView, type LinesInView } from '../../../vision/calibration/landmark';
import { yardNumber } from './scene';

function distanceTo({ ends: [from, to] }: LineInView, [x, y]: Pixel): number {
  const right = to[0] - from[0];
  const down = to[1] - from[1];
  return Math.abs((x - from[0]) * down - (y - from[1]) * right) / Math.hypot(right, down);
}

/** Its place among the lines. */
export const nearestLine = ({ lines }: LinesInView, pixel: Pixel): number =>
  cheapest(lines.keys(), (at) => distanceTo(lines[at], pixel)) ?? 0;

/** A lens bows a line away from the chord between its ends, so the tap is put near an end. */
export const landmarkOn = (line: LineInView, yard: number): Landmark => ({ yard, pixel: alongLine(line, 0.15) });

/** The yards that a line can have, with no other line beyond a goal line. */
export const namesFor = ({ stepYards, lines }: LinesInView, at: number): number[] =>
  range(at, 100 / stepYards - (lines.length - 1 - at)).map((steps) => steps * stepYards);

/**
 * Lines that were drawn from a wrong name say nothing of the right one. And the outermost line in view may be an end
 * line, which would rule the right name out.
 */
export const allNames = ({ stepYards }: LinesInView): number[] =>
  range(0, 100 / stepYards).map((steps) => steps * stepYards);

/** Accepts the names that the lines carry, if they carry any. */
export function suggestionIn({ lines }: LinesInView): Landmark | undefined {
  const line = lines[Math.floor(lines.length / 2)];
  return line.yard === undefined ? undefined : landmarkOn(line, line.yard);
}

/** Where the picture has yard 0 and yard 100. */
export type Ends = readonly ['left', 'right'] | readonly ['top', 'bottom'];

export function endsOf({ lines }: LinesInView): Ends {
  const [from, to] = lines[Math.floor(lines.length / 2)].ends;
  return Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? ['top', 'bottom'] : ['left', 'right'];
}

/** Such as "left 35", for a button. */
export const shortName = (yard: number, ends: Ends): string => lineName(yard, ends).replace('-yard line', '');

/** Such as "left 35-yard line". */
export function lineName(yard: number, ends: Ends): string {
  if (yard === 50) return '50-yard line';
  const number = yardNumber(yard);
  return `${ends[yard < 50 ? 0 : 1]} ${number === 0 ? 'goal' : `${number}-yard`} line`;
}

/** A half is the field's, not the picture's, and the numbers' order tells which it is. */
export const halvesHint = ([first]: Ends): string =>
  `In the field’s ${first} half, the numbers fall toward the ${first}.`;
