import { constants, getPriority, setPriority } from 'node:os';

/**
 * The same frames, with this process below the decoder in priority once that has started. Where the two share a core,
 * every few kilobytes of a frame would otherwise wake the reader and stop the decoder, which costs an eighth more time.
 */
export async function* withDecoderFirst<Frame>(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
  const lowered = constants.priority.PRIORITY_BELOW_NORMAL;
  for await (const frame of frames) {
    if (getPriority() < lowered) setPriority(lowered);
    yield frame;
  }
}
