import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';

let help: string | undefined;
const ffmpegHelp = () => (help ??= execFileSync('ffmpeg', ['-hide_banner', '-h', 'long'], { encoding: 'utf8' }));

/** A file made by ffmpeg with these arguments, kept under `.cache` for the next run. */
export function madeByFfmpeg(name: string, ...args: (string | string[])[]): string {
  const words = args
    .flatMap((arg) => (typeof arg === 'string' ? arg.split(' ') : arg))
    // ffmpeg 5.1 renamed `-vsync`, and 9 no longer takes the old name.
    .map((word) => (word === '-fps_mode' && !ffmpegHelp().includes(word) ? '-vsync' : word));
  // The help tells releases apart, so that one's files cannot hide that another refuses the arguments.
  const key = createHash('sha1').update(ffmpegHelp()).update(words.join(' ')).digest('hex').slice(0, 12);
  const folder = resolve('.cache/videos', key);
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const unfinished = join(folder, randomUUID() + extname(name));
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...words, unfinished]);
  // Another test may be reading its own copy by now, and Windows does not replace a file that is open.
  if (existsSync(path)) rmSync(unfinished);
  else renameSync(unfinished, path);
  return path;
}

/** The same stream with a flag that tells players to turn it clockwise. */
export function withRotationFlag(source: string, clockwiseDegrees: number): string {
  const counterClockwise = String(360 - clockwiseDegrees);
  // ffmpeg 6 replaced the `rotate` tag with an option.
  return ffmpegHelp().includes('display_rotation')
    ? madeByFfmpeg('turned.mov', ['-display_rotation', counterClockwise, '-i', source], '-c copy')
    : madeByFfmpeg('turned.mov', ['-i', source], `-c copy -metadata:s:v rotate=${counterClockwise}`);
}

/** A JPEG's bytes with an EXIF orientation put in. */
export function withExifOrientation(jpeg: Buffer, orientation: number): Buffer {
  const segment = `ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(segment.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}
