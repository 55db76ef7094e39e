import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { calibrate, type FieldFit } from './calibrate';
import { Confirmation } from './confirmation';
import type { Landmark } from './landmark';
import { isBlack, PATIENCE_SECONDS, Refusals, type NoField } from './refusal';
import { Retries } from './retries';

/** The field as a video first shows it, checked against later frames. A photo is a video of one frame. */
export async function calibrateVideo(
  cv: OpenCv,
  frames: AsyncIterable<{ readonly picture: Picture; readonly time: number }>,
  landmark?: Landmark,
): Promise<FieldFit | NoField> {
  const retries = new Retries();
  const refusals = new Refusals();
  let held: { readonly field: FieldFit; readonly confirmation: Confirmation } | undefined;
  for await (const { picture, time } of frames) {
    if (held ? held.confirmation.isOver : time > PATIENCE_SECONDS) break;
    if (isBlack(picture.luma)) retries.reset();
    if (!(held?.confirmation ?? retries).take(time)) continue;
    const field = calibrate(cv, picture, { landmark });
    if (field.status === 'failed') refusals.add(field);
    else if (!held) held = { field, confirmation: new Confirmation(time) };
    else if (['better', 'contradicts'].includes(held.confirmation.compare(held.field, field)))
      held = { ...held, field };
  }
  return held?.field ?? refusals.likeliest;
}
