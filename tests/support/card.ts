import type { Picture } from '../../src/vision/image/picture';
import { nearestAt } from '../../src/vision/image/sampling';

/** For ffmpeg: a second of black, with the top left quarter white. */
export const CARD = '-f lavfi -i color=black:s=98x64:r=30:d=1,drawbox=w=48:h=32:c=white:t=fill';

const CORNERS = {
  'top left': [0.2, 0.2],
  'top right': [0.8, 0.2],
  'bottom right': [0.8, 0.8],
  'bottom left': [0.2, 0.8],
};

/** How a reader saw the card: which way up, and whether in limited range. */
export function describeCard({ width, luma }: Picture) {
  const corners = Object.entries(CORNERS).map(([name, [across, down]]) => ({
    name,
    level: nearestAt(luma, Math.floor(across * width), Math.floor(down * luma.height)),
  }));
  return {
    width,
    white: corners
      .filter(({ level }) => level > 128)
      .map(({ name }) => name)
      .join(),
    isLimitedRange: corners.every(({ level }) => Math.abs(level - (level > 128 ? 235 : 16)) < 3),
  };
}
