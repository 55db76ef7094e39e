import { median, quantile } from '../../geometry';

/** In code values. Noise and compression move a color about this far. */
const LEAST_COLOR = 5;
const MOST_OF_THEM = 0.9;

/**
 * Whether samples of Y, Cb and Cr differ only in brightness, as through an infrared or black-and-white camera or in very
 * dim light. A tint that they all share is no color.
 */
export function isColorless(colors: readonly ArrayLike<number>[]): boolean {
  const [blue, red] = [1, 2].map((channel) => median(colors.map((color) => color[channel])));
  const strengths = colors.map((color) => Math.hypot(color[1] - blue, color[2] - red));
  return quantile(strengths, MOST_OF_THEM) < LEAST_COLOR;
}
