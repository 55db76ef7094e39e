import { clamp, inPicture, range, toBoard, toPixel, xOfYard, type Board, type Camera } from '../../geometry';
import type { FieldEnds } from './field-ends';
import { acrossField, type StepYards } from './field-probes';
import type { Landmark, LineInView, LinesInView } from './landmark';
import { probesInView } from './probes';
import { xOfRung, type YardLines } from './yard-lines';

/** In rungs. A tap that is further from both of its neighbors could mean either. */
const NEAR_LINE = 0.42;
/** A tap may land on the border. */
const BEYOND_SIDELINE_YARDS = 5;
const PLACES_A_LINE = 200;

function lineAt(camera: Camera, x: number, widthMm: number, yard?: number): LineInView[] {
  const places = probesInView(camera, acrossField(x, widthMm, PLACES_A_LINE));
  // A line that only crosses a corner of the picture is no use to tap.
  if (places.length < PLACES_A_LINE / 10) return [];
  const ends = [toPixel(camera, places[0]), toPixel(camera, places[places.length - 1])] as const;
  return [{ ends, ...(yard !== undefined && { yard }) }];
}

/** The yard of rung 0, if a goal line tells it and the other lines agree. */
export function suggestedOrigin({ stepYards }: YardLines, { goalLines, sure }: FieldEnds): number | undefined {
  const origins = goalLines.flatMap((rung, end) => (rung === undefined ? [] : 100 * end - rung * stepYards));
  const [origin] = origins;
  const agree = origins.every((other) => other === origin);
  return agree && sure.every((rung) => isOnField(origin + rung * stepYards)) ? origin : undefined;
}

const isOnField = (yard: number): boolean => yard >= 0 && yard <= 100;

/** The lines that a person is offered to name. */
export function linesToName(lines: YardLines, ends: FieldEnds): LinesInView {
  const { view, stepYards } = lines;
  const origin = suggestedOrigin(lines, ends);
  const [first = lines.first, last = lines.last] = ends.possible;
  return {
    stepYards,
    lines: range(first, last).flatMap((rung) => {
      const yard = origin === undefined ? undefined : origin + rung * stepYards;
      return isOnField(yard ?? 0) ? lineAt(view.camera, xOfRung(lines, rung), view.widthMm, yard) : [];
    }),
  };
}

/** The lines in a picture whose yards are known. */
export const namedLines = (camera: Camera, board: Board, stepYards: StepYards): LinesInView => ({
  stepYards,
  lines: range(0, 100 / stepYards).flatMap((line) =>
    lineAt(camera, xOfYard(board, line * stepYards), board.fieldWidthMm, line * stepYards),
  ),
});

/** A tap on the named line nearest the picture's center, as the camera has it. */
export function landmarkOf(camera: Camera, board: Board, stepYards: StepYards): Landmark {
  const { lines } = namedLines(camera, board, stepYards);
  const yard = lines[Math.floor(lines.length / 2)]?.yard ?? 50;
  const places = probesInView(camera, acrossField(xOfYard(board, yard), board.fieldWidthMm, PLACES_A_LINE));
  return { yard, pixel: toPixel(camera, places[Math.floor(places.length / 2)] ?? { x: 0, y: 0 }) };
}

/** The yard of rung 0 by a person's word, or what is wrong with that word. */
export function namedOrigin(lines: YardLines, { sure }: FieldEnds, { yard, pixel }: Landmark): number | string {
  const { view, stepYards, first, last } = lines;
  if (!inPicture(view.camera, pixel, -1)) return 'The tap on a yard line lies outside the picture.';
  if (yard % stepYards !== 0) return `This field has a line every ${stepYards} yards, so none of them is the ${yard}.`;
  const { x, y } = toBoard(view.camera, pixel);
  const rungs = x / xOfRung(lines, 1);
  const rung = clamp(Math.round(rungs), first - 2, last + 2);
  if (Math.abs(rungs - rung) > NEAR_LINE || Math.abs(y) > view.widthMm / 2 + BEYOND_SIDELINE_YARDS * view.yardMm)
    return 'The tap is not on a yard line. Tap the line itself.';
  const origin = yard - rung * stepYards;
  const beyondYards = Math.max(0, ...sure.map((other) => Math.abs(origin + other * stepYards - 50) - 50));
  if (beyondYards === 0) return origin;
  return `That line cannot have that name: the yard lines would go on ${beyondYards} yards past a goal line. Check its number, and which half it is in.`;
}
