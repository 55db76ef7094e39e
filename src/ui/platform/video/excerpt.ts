import { EncodedPacketSink, EncodedVideoPacketSource, type InputVideoTrack } from 'mediabunny';
import type { Orientation } from './frame-picture';
import { finishMp4, newMp4 } from './mp4-writer';

/** No encoder stores a frame further than this from its place in time. */
const MOST_REORDERED = 16;

/** Timestamps. Frames before `shownFromS` were trimmed off the video. */
type Stretch = { readonly shownFromS: number; readonly fromS: number; readonly toS: number };

/**
 * Copies a stretch of a track into an MP4, without encoding it again. It begins at the key frame before `fromS`, but
 * what was trimmed off stays hidden. `zeroS` is the timestamp of the first frame that it shows.
 */
export async function copyStretch(
  track: InputVideoTrack,
  orientation: Orientation,
  { shownFromS, fromS, toS }: Stretch,
): Promise<{ blob: Blob; zeroS: number }> {
  const sink = new EncodedPacketSink(track);
  const checked = { verifyKeyPackets: true };
  const key = (await sink.getKeyPacket(fromS, checked)) ?? (await sink.getFirstKeyPacket(checked))!;
  const zeroS = Math.max(key.timestamp, shownFromS);
  const source = new EncodedVideoPacketSource((await track.getCodec())!);
  const decoderConfig = (await track.getDecoderConfig())!;
  const output = newMp4();
  output.addVideoTrack(source, orientation);
  await output.start();
  let beyond = [];
  for await (const packet of sink.packets(key)) {
    // These cannot be decoded without frames before the key frame.
    if (packet.timestamp < key.timestamp) continue;
    if (beyond.push(packet) > MOST_REORDERED) break;
    // A later frame is kept only if a wanted one, stored after it, may refer to it.
    if (packet.timestamp > toS) continue;
    for (const each of beyond) {
      await source.add(each.clone({ timestamp: each.timestamp - zeroS }), { decoderConfig });
    }
    beyond = [];
  }
  return { blob: await finishMp4(output), zeroS };
}
