import { EncodedPacketSink, type InputVideoTrack } from 'mediabunny';
import type { Edit } from './edit-list';

/** Less than any frame lasts, and more than a timestamp is rounded by. */
export const ROUNDING_S = 1e-5;

/** The frames that a track shows, in order. */
export type FrameList = {
  /** As the container has them. */
  readonly stamps: readonly number[];
  /** In seconds from the first. */
  readonly times: readonly number[];
  /** The index of each frame that follows frames which were edited out. */
  readonly joins: readonly number[];
};

/** Lists the frames ourselves, since a browser's recording states neither a length nor a rate. */
export async function listFrames(track: InputVideoTrack, edits: readonly Edit[]): Promise<FrameList> {
  const stored: number[] = [];
  const packets = new EncodedPacketSink(track).packets(undefined, undefined, { metadataOnly: true });
  for await (const { timestamp } of packets) stored.push(timestamp);
  stored.sort((a, b) => a - b);
  const shown = edits.flatMap(({ fromS, toS, shiftS }) =>
    stored.flatMap((stamp, place) =>
      // In whole microseconds, as ffmpeg gives them, so that the booth and the command line make the same record.
      stamp > fromS - ROUNDING_S && stamp < toS - ROUNDING_S ? { place, us: Math.round(1e6 * (stamp + shiftS)) } : [],
    ),
  );
  return {
    stamps: shown.map(({ place }) => stored[place]),
    times: shown.map(({ us }) => (us - shown[0].us) / 1e6),
    joins: shown.flatMap(({ place }, index) => (index > 0 && place !== shown[index - 1].place + 1 ? index : [])),
  };
}

/** The frames around one that are shown just as they are stored, one after another. */
export const stretchAround = ({ stamps, joins }: FrameList, index: number): { first: number; last: number } => ({
  first: joins.findLast((join) => join <= index) ?? 0,
  last: (joins.find((join) => join > index) ?? stamps.length) - 1,
});
