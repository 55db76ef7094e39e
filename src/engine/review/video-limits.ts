const MAX_FILE_GB = 200;
const MAX_MEGAPIXELS = 120;
const MAX_SIDE_PX = 16_000;
const MIN_SIDE_PX = 16;
const MAX_HOURS = 12;

type Extent = { bytes?: number; width?: number; height?: number; durationS?: number };

/** Refuses a video or photo beyond the limits in docs/files.md. What is not known yet may be left out. */
export function checkVideoLimits(name: string, { bytes, width, height, durationS = 0 }: Extent): void {
  if (bytes === 0) throw new Error(`"${name}" is empty.`);
  if (bytes !== undefined && bytes > MAX_FILE_GB * 1e9) {
    throw new Error(`"${name}" is too large: the limit is ${MAX_FILE_GB} GB.`);
  }
  if (durationS > MAX_HOURS * 3600) throw new Error(`"${name}" is too long: the limit is ${MAX_HOURS} hours.`);
  if (!width || !height) return;
  const picture = `The picture in "${name}" is ${width} x ${height}`;
  if (Math.max(width, height) > MAX_SIDE_PX || width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Error(
      `${picture}, too large: the limit is ${MAX_SIDE_PX} pixels a side and ${MAX_MEGAPIXELS} megapixels.`,
    );
  }
  if (Math.min(width, height) < MIN_SIDE_PX) throw new Error(`${picture}, too small to show a board.`);
}
