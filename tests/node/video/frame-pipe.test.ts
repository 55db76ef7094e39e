import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FramePipe } from '../../../src/node/video/frame-pipe';

afterEach(() => void vi.unstubAllEnvs());

async function counting(bytes: number) {
  const pipe = await FramePipe.open();
  const script = `process.stdout.write(Uint8Array.from({ length: ${bytes} }, (_, at) => at % 251))`;
  const child = spawn(process.execPath, ['-e', script], { stdio: ['ignore', pipe.stdout, 'inherit'] });
  pipe.follow(child);
  return { pipe, child };
}

async function wholeBuffersOf(pipe: FramePipe, bytes: number): Promise<number> {
  const buffer = new Uint8Array(bytes);
  let count = 0;
  for (; await pipe.fill(buffer); count++) {
    await new Promise(setImmediate);
    expect(buffer.findIndex((value, at) => value !== (count * bytes + at) % 251)).toBe(-1);
  }
  pipe.close();
  return count;
}

describe.each([
  ['with a temporary folder', {}],
  ['without one', { TMPDIR: '/no/such/folder' }],
])('%s', (_, env) => {
  const start = (bytes: number) => {
    for (const [name, value] of Object.entries<string>(env)) vi.stubEnv(name, value);
    return counting(bytes);
  };

  it.each([7001, 700_001])('fills buffers of %i bytes in order, and leaves out a last part', async (bytes) => {
    const { pipe } = await start(2_200_000);
    expect(await wholeBuffersOf(pipe, bytes)).toBe(Math.floor(2_200_000 / bytes));
  });

  it('keeps what a child wrote before it exited', async () => {
    const { pipe, child } = await start(4000);
    await once(child, 'exit');
    expect(await wholeBuffersOf(pipe, 1000)).toBe(4);
  });
});
