import { CanvasSource, Mp4OutputFormat, Output, StreamTarget, type StreamTargetChunk } from 'mediabunny';
import { encodableCodec } from '../video/mp4-writer';
import { connect } from '../workers/connect';
import { deleteVideo, readVideo, type Folder } from './folders';
import { FPS } from './format';
import type { Writer } from './writer.worker';

/** 5.5 Mbit/s at 720p. */
const BITS_PER_PIXEL_SECOND = 6;
const CHUNK_BYTES = 1 << 20;

type Destination = {
  readonly folder: Folder;
  readonly name: string;
  /** Where it is known, the index goes first, as upload sites ask. Otherwise each second stands by itself. */
  readonly frames?: number;
};

export type Filming = {
  /** Whether it is H.264, which plays everywhere. */
  readonly isPortable: boolean;
  /** Takes the canvas as it is now for this frame. Settles when there is room for another. */
  add(frame: number): Promise<void>;
  /** Keeps time while the page is hidden. */
  sleep(ms: number): Promise<void>;
  finish(): Promise<File>;
  /** Leaves on disk what has been written. */
  breakOff(): Promise<void>;
  discard(): Promise<void>;
};

/** Encodes a canvas to an MP4 on disk, so that memory does not grow with its length. */
export async function filmCanvas(canvas: OffscreenCanvas, { folder, name, frames }: Destination): Promise<Filming> {
  const codec = await encodableCodec(canvas);
  const writer = connect<Writer>(
    new Worker(new URL('./writer.worker.ts', import.meta.url), { type: 'module', name: 'writer' }),
  );
  const closeFile = (): Promise<void> => writer.ask((file) => file.close()).finally(writer.close);
  const write = ({ data, position }: StreamTargetChunk): Promise<void> =>
    writer.ask((file) => file.write(data, position));
  const output = new Output({
    format: new Mp4OutputFormat({ fastStart: frames ? 'reserve' : 'fragmented' }),
    target: new StreamTarget(new WritableStream({ write }), { chunked: frames !== undefined, chunkSize: CHUNK_BYTES }),
  });
  const bitrate = BITS_PER_PIXEL_SECOND * canvas.width * canvas.height;
  const source = new CanvasSource(canvas, { codec, bitrate, keyFrameInterval: frames ? 2 : 1 });
  output.addVideoTrack(source, { frameRate: FPS, maximumPacketCount: frames });
  let ending: Promise<void> | undefined;
  // A stream that has failed cannot be canceled, and its fault has been told already.
  const breakOff = (): Promise<void> => (ending ??= output.cancel().then(closeFile, closeFile));
  try {
    await writer.ask((file) => file.open(folder, name));
    await output.start();
  } catch (error) {
    writer.close();
    throw error;
  }
  return {
    isPortable: codec === 'avc',
    add: (frame) => source.add(frame / FPS, 1 / FPS),
    sleep: (ms) => writer.ask((file) => file.sleep(ms)),
    async finish() {
      await output.finalize();
      await (ending ??= closeFile());
      return readVideo(folder, name);
    },
    breakOff,
    discard: () => breakOff().then(() => deleteVideo(folder, name)),
  };
}
