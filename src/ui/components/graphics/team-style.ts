export type Paint = { readonly background: string; readonly color: string };

function luminance(color: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = parseInt(color.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A team's color, with whichever of black and white reads better on it. */
export const teamStyle = (color: string): Paint => ({
  background: color,
  color: luminance(color) > 0.179 ? '#000' : '#fff',
});
