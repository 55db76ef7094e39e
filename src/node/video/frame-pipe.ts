import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type OnReadOpts, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/** For what arrives before it is asked for. */
const SPARE_BYTES = 2 ** 16;

type SocketPair = { readonly reader: Socket; readonly writer: Socket };

/** Two ends of a local socket, joined through a folder that only this user can enter. */
async function socketPair(onread: OnReadOpts): Promise<SocketPair> {
  const folder = await mkdtemp(join(tmpdir(), 'linejudge-'));
  const path = join(folder, 'frames');
  const server = createServer({ pauseOnConnect: true });
  try {
    await once(server.listen(path), 'listening');
    const reader = connect({ path, onread });
    const [[writer]] = await Promise.all([once(server, 'connection'), once(reader, 'connect')]);
    return { reader, writer };
  } finally {
    server.close();
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Carries a child's output into buffers of the reader's choice. Node allocates afresh for every read of a child's own
 * pipe, which for raw video doubles the cost, so where it can this reads a socket straight into those buffers.
 */
export class FramePipe {
  private pair?: SocketPair;
  private source?: Readable;
  private ended = false;
  private readonly unread: Uint8Array[] = [];
  private wanted?: { rest: Uint8Array; readonly settle: (filled: boolean) => void };

  static async open(): Promise<FramePipe> {
    const pipe = new FramePipe();
    // Windows cannot hand a socket to a child, and the sockets of macOS hold less than its pipes.
    if (process.platform !== 'linux') return pipe;
    const spare = new Uint8Array(SPARE_BYTES);
    const buffer = (): Uint8Array => pipe.wanted?.rest ?? spare;
    const callback = (bytes: number, into: Uint8Array): boolean => {
      if (into === spare) return pipe.take(spare.subarray(0, bytes));
      pipe.advance(bytes);
      return true;
    };
    // Without a temporary folder, the child's own pipe serves.
    pipe.pair = await socketPair({ buffer, callback }).catch(() => undefined);
    return pipe;
  }

  /** What to give the child as its standard output. */
  get stdout(): Socket | 'pipe' {
    return this.pair?.writer ?? 'pipe';
  }

  /** Starts reading, once the child has been spawned. */
  follow({ stdout }: { readonly stdout: Readable | null }): void {
    this.pair?.writer.destroy();
    stdout?.on('data', (chunk: Buffer) => this.take(chunk) || stdout.pause());
    this.source = this.pair?.reader ?? stdout ?? undefined;
    const end = (): void => {
      this.ended = true;
      this.wanted?.settle(false);
    };
    this.source?.on('error', end).on('close', end);
  }

  /** Answers false where the output ran out before the buffer was full. */
  fill(buffer: Uint8Array): Promise<boolean> {
    return new Promise((settle) => {
      this.wanted = { rest: buffer, settle };
      this.deliver();
      if (!this.wanted) return;
      if (this.ended) settle(false);
      else this.source?.resume();
    });
  }

  close(): void {
    this.pair?.writer.destroy();
    this.pair?.reader.destroy();
    this.source?.destroy();
  }

  /** Answers whether to read on. Reading waits while any of a chunk is unread, so its memory is safe until then. */
  private take(chunk: Uint8Array): boolean {
    this.unread.push(chunk);
    this.deliver();
    return this.unread.length === 0;
  }

  private deliver(): void {
    while (this.wanted && this.unread.length > 0) {
      const chunk = this.unread.shift()!;
      const count = Math.min(chunk.length, this.wanted.rest.length);
      this.wanted.rest.set(chunk.subarray(0, count));
      if (count < chunk.length) this.unread.unshift(chunk.subarray(count));
      this.advance(count);
    }
  }

  private advance(bytes: number): void {
    const wanted = this.wanted!;
    wanted.rest = wanted.rest.subarray(bytes);
    if (wanted.rest.length > 0) return;
    this.wanted = undefined;
    wanted.settle(true);
  }
}
