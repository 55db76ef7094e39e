import { clamp, range, type PictureSize } from '../../../geometry';

/** By its center. */
export type Box = { readonly x: number; readonly y: number; readonly width: number; readonly height: number };

export const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** How far a label may move, in half its width or height. */
const REACH = range(-12, 12);

/** Moves each label to the nearest place in the picture that hides no earlier label, and none of `keptClear`. */
export function placeLabels(wanted: readonly Box[], keptClear: readonly Box[], picture: PictureSize): Box[] {
  const taken = [...keptClear];
  for (const label of wanted) {
    const { x, y, width, height } = label;
    const movedBy = (across: number, down: number): Box => ({
      ...label,
      x: clamp(x + (across * width) / 2, width / 2, picture.width - width / 2),
      y: clamp(y + (down * height) / 2, height / 2, picture.height - height / 2),
    });
    const isFree = (place: Box): boolean => !taken.some((other) => overlap(place, other));
    const distance = (place: Box): number => Math.hypot(place.x - x, place.y - y);
    const home = movedBy(0, 0);
    const places = isFree(home) ? [] : REACH.flatMap((across) => REACH.map((down) => movedBy(across, down)));
    taken.push(places.filter(isFree).sort((a, b) => distance(a) - distance(b))[0] ?? home);
  }
  return taken.slice(keptClear.length);
}
