import { untilCutOff } from '../engine/review/cut-off';
import { resizedPixel } from '../engine/review/stored-pixels';
import { roundTo, STEEPEST_FOR_CONTACT_DEGREES, yardMm } from '../geometry';
import { calibrateVideo } from '../vision/calibration/in-video';
import type { Landmark } from '../vision/calibration/landmark';
import { loadOpenCv } from '../vision/image/opencv';
import { readArguments } from './arguments';
import { withNamingAdvice } from './naming-advice';
import { openVideo } from './video/frames';

const HELP = `Usage: linejudge calibrate PICTURE_OR_VIDEO [--landmark YARD,X,Y] [--json]

Finds the field in a photo, or in the first frames of a video that show it, from up to 60 degrees off overhead.

  --landmark YARD,X,Y   where only part of the field shows: a yard line, and a pixel on it.
                        Yards run from 0 at the left or top goal line to 100 at the other
  --json                print { "goalLineCornersPx": [[x, y], ...] } for scripts`;

const OPTIONS = { landmark: { type: 'string' }, json: { type: 'boolean' } } as const;
/** From further off overhead, figures begin to hide the bases behind them. */
const CLEAR_VIEW_DEGREES = 30;

function readLandmark(text: string): Landmark {
  const [yard, x, y] = /^ *(\d+) *, *([\d.]+) *, *([\d.]+) *$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(yard <= 100) || Number.isNaN(x + y))
    throw new Error('--landmark takes a yard from 0 to 100 and a pixel on its line, as in "--landmark 30,812,540".');
  return { yard, pixel: [x, y] };
}

function angleWarning(tiltDegrees: number): string {
  if (tiltDegrees > STEEPEST_FOR_CONTACT_DEGREES)
    return ' That suits a broadcast, spots and replay, but contact cannot be judged.';
  return tiltDegrees > CLEAR_VIEW_DEGREES ? ' Figures will hide some bases, so more calls will be unsure.' : '';
}

export async function run(args: string[]): Promise<string> {
  const { values, positionals } = readArguments(args, OPTIONS);
  if (values.help) return HELP;
  if (positionals.length !== 1) throw new Error('name one picture or video, as in "linejudge calibrate board.jpg".');
  const tap = values.landmark === undefined ? undefined : readLandmark(values.landmark);
  const video = await openVideo(positionals[0]);
  const { sizes } = video;
  const landmark = tap && sizes ? { ...tap, pixel: resizedPixel(tap.pixel, sizes.stored, sizes.shown) } : tap;
  const frames = video.isPhoto ? video.frames() : untilCutOff(video.frames());
  const field = await calibrateVideo(await loadOpenCv(), frames, landmark);
  if (field.status === 'failed')
    throw new Error(withNamingAdvice(field, video, (yard, [x, y]) => `--landmark ${yard},${x},${y}`));

  const goalLineCornersPx = field.goalLineCornersPx.map((corner) => video.toStored(corner).map((at) => roundTo(at, 2)));
  const errorYards = Number((field.errorMm / yardMm(field.board)).toFixed(3));
  const tiltDegrees = Math.round(field.tiltDegrees);
  if (values.json) return JSON.stringify({ goalLineCornersPx, errorYards, tiltDegrees });
  const places = goalLineCornersPx.map((corner) => `(${corner.map(Math.round).join(', ')})`);
  return `Field found. The painted lines fit to ${errorYards} yd.
One goal line runs from pixel ${places[0]} to ${places[3]}, the other from ${places[1]} to ${places[2]}.
The camera is about ${tiltDegrees} degrees off overhead.${angleWarning(tiltDegrees)}`;
}
