import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { followLog } from '../../../src/node/video/ffmpeg-log';

it('reads a log as Windows writes it, with CRLF and addresses that lack "0x"', async () => {
  const log = followLog(
    Readable.from([
      '[Parsed_showinfo_2 @ 000001d3c8a4f2c0] [info] n:   0 pts:  33333 pts_time:0.033333 fmt:yuv420p s:98x64 i:P \r',
      '\n[mov,mp4,m4a,3gp,3g2,mj2 @ 000001d3c8a41b00] [error] stream 0, offset 0x30: partial file\r\n',
    ]),
  );
  expect([await log.nextFrame(), await log.nextFrame()]).toEqual([{ timeUs: 33333, width: 98, height: 64 }, undefined]);
  expect(log).toMatchObject({ endedEarly: true, lastError: 'stream 0, offset 0x30: partial file' });
});
