import { untilCutOff } from '../engine/review/cut-off';
import { roundTo, yardMm } from '../geometry';
import { calibrateVideo } from '../vision/calibration/in-video';
import { loadOpenCv } from '../vision/image/opencv';
import { readArguments } from './arguments';
import { openVideo } from './video/frames';

const HELP = `Usage: linejudge calibrate PICTURE_OR_VIDEO [--json]

Finds the field in a photo, or in the first frames of a video that show it, from up to 60 degrees off overhead.

  --json   print { "goalLineCornersPx": [[x, y], ...] } for scripts`;

const STEEPEST_FOR_REFEREEING = 30;

export async function run(args: string[]): Promise<string> {
  const { values, positionals } = readArguments(args, { json: { type: 'boolean' } });
  if (values.help) return HELP;
  if (positionals.length !== 1) throw new Error('name one picture or video, as in "linejudge calibrate board.jpg".');
  const video = await openVideo(positionals[0]);
  const field = await calibrateVideo(await loadOpenCv(), video.isPhoto ? video.frames() : untilCutOff(video.frames()));
  if (field.status === 'failed') throw new Error(field.message);

  const goalLineCornersPx = field.goalLineCornersPx.map((corner) => video.toStored(corner).map((at) => roundTo(at, 2)));
  const errorYards = Number((field.errorMm / yardMm(field.board)).toFixed(3));
  const tiltDegrees = Math.round(field.tiltDegrees);
  if (values.json) return JSON.stringify({ goalLineCornersPx, errorYards, tiltDegrees });
  const places = goalLineCornersPx.map((corner) => `(${corner.map(Math.round).join(', ')})`);
  const warning =
    tiltDegrees > STEEPEST_FOR_REFEREEING ? ' That suits a broadcast, but is too low for refereeing.' : '';
  return `Field found. The painted lines fit to ${errorYards} yd.
One goal line runs from pixel ${places[0]} to ${places[3]}, the other from ${places[1]} to ${places[2]}.
The camera is about ${tiltDegrees} degrees off overhead.${warning}`;
}
