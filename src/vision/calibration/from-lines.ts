import { cheapest, inPicture, pixelsPerMm, toBoard, xOfYard, type Board } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { findViewpoint, LOWEST_TILT_DEGREES, roughTiltDegrees } from './eye';
import { goalLineCorners } from './field-corners';
import { findFieldEnds, findGoalRung } from './field-ends';
import { WHOLE_FIELD } from './field-probes';
import type { Found } from './found';
import { CLOSEST_RUNGS, findLadders, type Ladder } from './ladder';
import type { Landmark } from './landmark';
import { linesToName, namedOrigin, suggestedOrigin } from './name-lines';
import { paintPlane, type PaintPlane } from './paint-plane';
import { facingRight, shifted } from './reframe';
import { mistake, refusal, type Cause, type NoField } from './refusal';
import { findSegments, WORKING_PX } from './segments';
import { showsSmallField } from './small-field';
import { snapToLines } from './snap-to-lines';
import { FEWEST_SURE_LINES, findYardLines, xOfRung, type YardLines } from './yard-lines';

type Search = { readonly board: Board; readonly landmark?: Landmark };

/** How far a corner may lie outside the picture, as a share of its height. */
const CORNER_OVERHANG = 0.03;
/** Below this, a ladder may skip lines, and with no goal lines to count between, nothing would show it. */
const SMALLEST_NAMED_YARD_PX = 4;
/** The likeliest first. */
const LOOKS = [
  { detail: 'usual', isReadInRed: false },
  { detail: 'coarse', isReadInRed: false },
  { detail: 'usual', isReadInRed: true },
  { detail: 'coarse', isReadInRed: true },
  { detail: 'fine', isReadInRed: false },
] as const;
/** Where several searches fail, the earliest of these says most. */
const TELLING: readonly NoField['cause'][] = [
  'wrong-landmark',
  'too-small',
  'part-of-field',
  'too-low',
  'no-goal-lines',
  'faint-lines',
  'no-sideline',
  'no-field',
];

function fitWhole(lines: YardLines, board: Board): Found | Cause {
  const { view, stepYards } = lines;
  const goalRung = findGoalRung(lines);
  if (typeof goalRung === 'string') return goalRung;
  const rough = facingRight(shifted(view.camera, xOfRung(lines, goalRung) + board.fieldLengthMm / 2));
  const stretch = { ...WHOLE_FIELD, stepYards };
  const fit = snapToLines(view.luma, rough, board, stretch);
  const isWhole = goalLineCorners(fit?.camera ?? rough, board).every((corner) =>
    inPicture(rough, corner, -CORNER_OVERHANG * rough.height),
  );
  if (!isWhole) return 'part-of-field';
  return fit ? { fit, luma: view.luma, stretch, isNamed: false } : 'faint-lines';
}

/** `origin` is the yard of rung 0. The stretch reaches a line further than was seen, for the sidelines' sake. */
function fitPart({ view, first, last, stepYards, sides }: YardLines, board: Board, origin: number): Found | undefined {
  const from = Math.max(0, origin + (first - 1) * stepYards);
  const to = Math.min(100, origin + (last + 1) * stepYards);
  const stretch = { from, to, stepYards, sides };
  const fit = snapToLines(view.luma, shifted(view.camera, -xOfYard(board, origin)), board, stretch);
  return fit && { fit, luma: view.luma, stretch, isNamed: true };
}

function contradiction({ fit, stretch }: Found, board: Board, { yard, pixel }: Landmark): NoField | undefined {
  const seenYard = 50 + (100 * toBoard(fit.camera, pixel).x) / board.fieldLengthMm;
  if (Math.abs(seenYard - yard) < stretch.stepYards / 2) return undefined;
  const message = `The whole field is in view, and the tapped line lies ${Math.round(seenYard)} yards from its first goal line, not ${yard}. No line needs naming.`;
  return mistake('wrong-landmark', message);
}

function fitToLadder(luma: PaintPlane, ladder: Ladder, { board, landmark }: Search): Found | NoField {
  const lines = findYardLines(luma, ladder, board);
  if (typeof lines === 'string') return refusal(lines);
  const unfitted = lines.sides.length > 0 ? 'faint-lines' : 'no-sideline';
  const whole = lines.fit === 'rough' ? unfitted : fitWhole(lines, board);
  if (typeof whole !== 'string') return (landmark && contradiction(whole, board, landmark)) ?? whole;

  const canBeNamed =
    lines.fit === 'tight' && findViewpoint(lines.view.camera, false).tiltDegrees <= LOWEST_TILT_DEGREES.named;
  if (!canBeNamed) {
    if (lines.last - lines.first + 1 < FEWEST_SURE_LINES) return refusal('no-field');
    if (roughTiltDegrees(ladder.toRungs) > LOWEST_TILT_DEGREES.whole - 5) return refusal('too-low');
    return refusal(lines.fit === 'loose' ? 'faint-lines' : whole);
  }
  if (pixelsPerMm(lines.view.camera) * lines.view.yardMm < SMALLEST_NAMED_YARD_PX) return refusal('too-small');
  const ends = findFieldEnds(lines);
  const inView = linesToName(lines, ends);
  if (!landmark) return { ...refusal(whole), inView };
  const origin = namedOrigin(lines, ends, landmark);
  if (typeof origin === 'string') return { ...mistake('wrong-landmark', origin), inView };
  const misnamedYards = Math.abs(origin - (suggestedOrigin(lines, ends) ?? origin));
  const part = fitPart(lines, board, origin);
  return part ? { ...part, misnamedYards } : refusal('faint-lines');
}

type Look = (typeof LOOKS)[number];

const mostTelling = (refusals: readonly NoField[]): NoField =>
  refusals.find(({ inView }) => inView) ??
  cheapest(refusals, ({ cause }) => TELLING.indexOf(cause)) ??
  refusal('no-field');

function look(cv: OpenCv, picture: Picture, { detail, isReadInRed }: Look, search: Search): Found | NoField {
  const luma = paintPlane(picture, isReadInRed);
  const refusals: NoField[] = [];
  for (const ladder of findLadders(findSegments(cv, luma, WORKING_PX[detail]), picture, CLOSEST_RUNGS[detail])) {
    const result = fitToLadder(luma, ladder, search);
    if ('fit' in result || result.inView) return result;
    refusals.push(result);
  }
  return mostTelling(refusals);
}

/** Finds the field by its painted lines: the whole of it, or with a landmark, any stretch that has a sideline. */
export function fitFromLines(cv: OpenCv, picture: Picture, search: Search): Found | NoField {
  const refusals: NoField[] = [];
  for (const way of LOOKS) {
    // Once the lines are found, only a finer look can add anything: the ticks that show a goal line.
    const seen = refusals.find(({ inView }) => inView);
    if (seen && (seen.cause !== 'no-goal-lines' || way.detail !== 'fine')) continue;
    const result = look(cv, picture, way, search);
    if ('fit' in result) return result;
    refusals.push(result);
  }
  const refused = mostTelling(refusals);
  return !refused.inView && showsSmallField(cv, picture) ? refusal('too-small') : refused;
}
