import { BufferTarget, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, type VideoCodec } from 'mediabunny';
import type { PictureSize } from '../../../geometry';

type Mp4 = Output<Mp4OutputFormat, BufferTarget>;

export const newMp4 = (): Mp4 =>
  new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target: new BufferTarget() });

export async function finishMp4(output: Mp4): Promise<Blob> {
  await output.finalize();
  return new Blob([output.target.buffer!], { type: 'video/mp4' });
}

/** H.264 where there is a choice: it is the quickest to encode, and opens everywhere. */
export async function encodableCodec({ width, height }: PictureSize): Promise<VideoCodec> {
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1', 'vp8'], { width, height });
  if (!codec) throw new Error(`This browser cannot encode ${width} x ${height} video.`);
  return codec;
}
