import type { Finding } from '../../../../engine/review/finding';
import type { Pair } from '../../../../engine/review/gaps';
import type { Replay } from '../../../../engine/review/replay';
import { sceneAt } from '../../../../engine/review/scene-at';
import { correctionNotes, standingWords } from '../../../../engine/review/words';
import { timesOf, type Box } from '../../../../geometry';
import { doubtName } from '../../../../rules/core';
import type { Video } from '../../../platform/storage/replay-store';
import { paintUpright } from '../../../platform/video/feed';
import { openVideoFile } from '../../../platform/video/video-file';
import { drawScene, boardViewOf } from '../../board/draw-scene';
import { loadLettering } from '../../board/lettering';
import type { Context } from '../../board/pen';
import { marksAt } from '../evidence/PlayPicture';
import type { Shown } from '../evidence/use-shown';

/** What is shared. `record` is the booth's `finding` with the call that stands in place of its own. */
export type Exhibit = {
  readonly replay: Replay;
  readonly video?: Video;
  readonly finding: Finding;
  readonly record: Finding;
  readonly pair: Pair;
};

export type Frames = {
  readonly times: readonly number[];
  /** From one index to another. The picture is reused for the next frame. */
  between(first: number, last: number): AsyncGenerator<Shown & { readonly index: number }>;
};

/** Such as "Overturned: Tackle". */
export function bannerOf({ replay, record }: Exhibit): string {
  const { status, headline } = standingWords(replay);
  const isOpen = !record.ruling.certain && !replay.aside;
  return `${isOpen ? doubtName(record.ruling.doubt) : status.replace('After review: ', '')}: ${headline}`.toUpperCase();
}

/** Everything in the exhibit that a person set, in one sentence. */
export function byHandNote({ finding, replay }: Exhibit): string | undefined {
  const notes = correctionNotes(finding);
  if (notes.length === 0) return undefined;
  const isRuledOn = JSON.stringify(finding.corrections) === JSON.stringify(replay.review?.corrections);
  return `Corrected by hand${isRuledOn ? '' : ', with no ruling on it'}: ${notes.join('; ')}.`;
}

/** Lends `work` the exhibit's frames: those of its video, or else of its tracks. */
export async function withFrames<Value>(
  { video, record }: Exhibit,
  work: (frames: Frames) => Promise<Value>,
): Promise<Value> {
  await loadLettering();
  const file = video && record.camera ? await openVideoFile(video.blob) : undefined;
  const times = file?.times.map((time) => time + video!.startS) ?? timesOf(record);
  const at = (index: number) => ({ index, time: times[index], scene: sceneAt(record, times[index]) });
  const picture = new OffscreenCanvas(1, 1);
  async function* between(first: number, last: number): ReturnType<Frames['between']> {
    if (!file) {
      for (let index = first; index <= last; index++) yield at(index);
      return;
    }
    for await (const { frame, index, time } of file.frames(first)) {
      paintUpright(picture, { frame, time, orientation: file.orientation });
      frame.close();
      yield { ...at(index), picture };
      if (index >= last) return;
    }
  }
  return work({ times, between }).finally(() => file?.close());
}

/** The whole board with its marks, as large as fits in the middle of a box. */
export function drawBoard(
  context: Context,
  box: Box,
  { scene, picture, time }: Shown,
  { record, pair }: Exhibit,
): void {
  const field = picture ? scene.field : { ...scene.field, camera: undefined };
  const { width, height } = boardViewOf(field);
  const scale = Math.min(box.width / width, box.height / height);
  context.save();
  context.translate(box.x + (box.width - scale * width) / 2, box.y + (box.height - scale * height) / 2);
  context.scale(scale, scale);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  if (picture) context.drawImage(picture, 0, 0, width, height);
  const bases = picture && !scene.isMeasured ? [] : scene.frame.bases;
  drawScene(context, { field, bases, marks: marksAt(record, pair, time) }, 1 / scale);
  context.restore();
}
