import type { Pixel } from '../geometry';
import { alongLine } from '../vision/calibration/landmark';
import type { NoField } from '../vision/calibration/refusal';
import type { OpenedVideo } from './video/frames';

/** A refusal's message and, where naming a line would do, an example in the command's own terms. */
export function withNamingAdvice(
  { inView, message }: NoField,
  video: OpenedVideo,
  example: (yard: number, pixel: Pixel) => string,
): string {
  const line = inView?.lines[Math.floor(inView.lines.length / 2)];
  if (!line) return message;
  const [x, y] = video.toStored(alongLine(line, 0.5)).map(Math.round);
  const yard = line.yard ?? 50;
  return (
    `${message} If the line through pixel [${x}, ${y}] is yard ${yard}, give ${example(yard, [x, y])}. ` +
    'Yards count from 0 at the goal line to the left, or at the top, to 100 at the other.'
  );
}
