import { cheapest, quantile, range } from '../../geometry';
import type { Plane } from '../image/picture';
import { nearestAt } from '../image/sampling';
import type { LinesInView } from './landmark';

const MESSAGES = {
  'no-field': 'No field found: the picture shows no yard lines. Check that the board is in view, lit and in focus.',
  'too-dark': 'No field found: the picture is too dark. Light the board, and check that nothing covers the lens.',
  'faint-lines':
    'The yard lines are in view, but they or the sidelines are too faint to measure. Add light, refocus, or place the corners.',
  'no-goal-lines':
    'The yard lines are in view, but not which of them are the goal lines. Name one of the lines, or keep both end zones in view and uncovered.',
  'part-of-field':
    'Only part of the field is in view. Name one of its yard lines, or move the camera until both goal lines and both sidelines show.',
  'no-sideline':
    'The field is cut off at its sides. Move the camera back or across until more of its width shows, with a sideline.',
  'too-small': 'The field is too small in the picture. Move the camera closer, or zoom in.',
  'too-low': 'The camera is too low. Raise it, so that it looks down on the board.',
};

export type Cause = keyof typeof MESSAGES;

/** A person's slip, which no later frame will mend. Its message says which corner, size or name is at fault. */
type Mistake = 'misplaced-corners' | 'wrong-sizes' | 'wrong-landmark';

export type NoField = {
  readonly status: 'failed';
  readonly cause: Cause | Mistake;
  readonly message: string;
  /** Where naming one of these lines would do. They have yards if a goal line among them suggests the answer. */
  readonly inView?: LinesInView;
};

export const mistake = (cause: Mistake, message: string): NoField => ({ status: 'failed', cause, message });

export const refusal = (cause: Cause): NoField => ({ status: 'failed', cause, message: MESSAGES[cause] });

/** A recording that shows no field for this long is taken to have none. */
export const PATIENCE_SECONDS = 60;

/** Why the frames of a recording showed no field. */
export class Refusals {
  private readonly counts = new Map<string, { readonly refused: NoField; readonly count: number }>();

  add(refused: NoField): void {
    this.counts.set(refused.message, { refused, count: 1 + (this.counts.get(refused.message)?.count ?? 0) });
  }

  /** The commonest. Videos fade in and out, so darkness is blamed only where there was nothing else. */
  get likeliest(): NoField {
    const commonest = cheapest(this.counts.values(), ({ refused, count }) =>
      refused.cause === 'too-dark' ? 0 : -count,
    );
    return commonest?.refused ?? refusal('no-field');
  }
}

/** Video's black is 16. Below the first, no paint can stand out; below the second, darkness is why none did. */
const BLACK_LUMA = 26;
const DARK_LUMA = 60;
const SAMPLES_A_SIDE = 48;

/** How bright the brightest fiftieth of a picture is, which on a board is its paint. */
function highlightLuma(luma: Plane): number {
  const shares = range(1, SAMPLES_A_SIDE).map((step) => step / (SAMPLES_A_SIDE + 1));
  const samples = shares.flatMap((down) => shares.map((x) => nearestAt(luma, x * luma.width, down * luma.height)));
  return quantile(samples, 0.98);
}

export const isBlack = (luma: Plane): boolean => highlightLuma(luma) < BLACK_LUMA;
export const isDark = (luma: Plane): boolean => highlightLuma(luma) < DARK_LUMA;
