import type { GridShape } from '../../geometry';

/** Why a picture gave no grid. The last three causes arise only from taps. */
export type NoGrid = {
  readonly cause:
    | 'too-dark'
    | 'no-pattern'
    | 'other-pattern'
    | 'too-small'
    | 'other-shape'
    | 'crossed-taps'
    | 'uncounted'
    | 'miscounted';
};

export const otherShape = (shape: GridShape): GridShape => (shape === 'hex' ? 'square' : 'hex');

/** The cause as one sentence, for someone who wanted a grid of `shape`. */
export function causeInWords({ cause }: NoGrid, shape: GridShape): string {
  const cells = shape === 'hex' ? 'hexes' : 'squares';
  return {
    'too-dark': 'The picture is too dark.',
    'no-pattern': `Too few ${cells} show: their marks are faint, blurred or covered, or the camera is too low.`,
    'other-pattern': `What repeats in the picture is not a grid of ${cells}, or too few of them show.`,
    'too-small': 'The only grid is too small a part of the picture.',
    'other-shape': `It has a ${otherShape(shape)} grid.`,
    'crossed-taps': 'The four corners do not go in order around a block.',
    uncounted: `The ${cells} between the corners could not be counted from the picture.`,
    miscounted: `That many ${cells} do not fit the shape of the four corners.`,
  }[cause];
}
