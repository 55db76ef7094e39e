import { MOST_SETUP_BYTES, readSetup } from '../engine/record/read';
import type { Table } from '../engine/referee/types';
import { cutOffWarning } from '../engine/review/cut-off';
import { NoFieldInVideo, refereeVideo } from '../engine/review/referee-video';
import { refineRecord } from '../engine/review/refine-record';
import type { Pixel } from '../geometry';
import type { SetupCheck } from '../vision/calibration/setup-grade';
import { readArguments } from './arguments';
import { readInput } from './input-file';
import { withNamingAdvice } from './naming-advice';
import { playSummary } from './play-summary';
import { readModel } from './read-model';
import { withDecoderFirst } from './video/decoder-first';
import { openVideo, type OpenedVideo } from './video/frames';
import { framesWithProgress } from './video/progress';

const HELP = `Usage: linejudge review VIDEO --setup SETUP.json [--refine] [--json]

Referees a video as the app would live. The setup gives the play, or a list of plays for a longer recording:

  { "play": { "rulebook": "tudor-2017", "scrimmageYard": 35, "attack": "right",
              "call": "run", "holder": { "pixel": [812, 540] } } }

It may also give "board", "base" and "cameraHeightMm". Whatever it leaves out is worked out from the picture.
Where only part of the field is in view, name a yard line: "landmark": { "yard": 30, "pixel": [640, 500] }.

  --setup FILE   the setup; "-" reads standard input
  --refine       take several times as long, and measure better than live
  --json         print the play record, for scripts`;

const OPTIONS = { setup: { type: 'string' }, refine: { type: 'boolean' }, json: { type: 'boolean' } } as const;

const WARNED: readonly SetupCheck['name'][] = ['field-size', 'lens-height', 'named-line', 'angle'];

function warnOfSetup({ grade }: Table): void {
  for (const check of grade.checks) {
    if (check.grade === 'poor' && WARNED.includes(check.name)) console.error(`linejudge: ${check.advice}`);
  }
}

const inSetup = (yard: number, [x, y]: Pixel): string =>
  `"landmark": { "yard": ${yard}, "pixel": [${x}, ${y}] } in the setup`;

const withAdvice = (error: unknown, video: OpenedVideo): unknown =>
  error instanceof NoFieldInVideo ? new Error(withNamingAdvice(error.refusal, video, inSetup)) : error;

export async function run(args: string[]): Promise<string> {
  const { values, positionals } = readArguments(args, OPTIONS);
  if (values.help) return HELP;
  if (positionals.length !== 1 || values.setup === undefined) {
    throw new Error('name one video and its setup, as in "linejudge review play.mp4 --setup setup.json".');
  }
  const setup = readSetup(await readInput(values.setup, MOST_SETUP_BYTES), `"${values.setup}"`);
  const video = await openVideo(positionals[0]);
  if (video.isPhoto) throw new Error(`"${positionals[0]}" is a photo, and a play needs a video.`);
  // Only now, so that a mistake in the arguments does not wait for the vision libraries.
  const { createReferee } = await import('../engine/referee/referee');
  const { board, base, cameraHeightMm, gapZero } = setup;
  const measurements = { board, base, cameraHeightMm, gapZero };
  const referee = await createReferee({ readModel, measurements, refine: values.refine });
  const frames = withDecoderFirst(framesWithProgress(video, 'Reviewing'));
  const live = await refereeVideo(referee, frames, {
    ...setup,
    measurements,
    sizes: video.sizes,
    onTable: warnOfSetup,
    onCutOff: () => console.error(`linejudge: ${cutOffWarning(positionals[0])}`),
  }).catch((error: unknown) => Promise.reject(withAdvice(error, video)));
  if (live.length === 0) throw new Error('the board never runs in this video.');
  const records = values.refine ? live.map(refineRecord) : live;

  if (setup.play) return values.json ? JSON.stringify(records[0]) : playSummary(records[0]);
  const missing = (setup.plays?.length ?? 0) - records.length;
  if (missing > 0)
    console.error(
      `linejudge: the board runs ${records.length} times, so the setup's last ${missing} plays are left out.`,
    );
  const summaries = records.map((record, index) => `Play ${index + 1}: ${playSummary(record)}`);
  return values.json ? JSON.stringify({ plays: records }) : summaries.join('\n');
}
