// A clip again, as camcorders, recorders and editors save it. Each function takes a path and gives a path.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { madeByFfmpeg, withRotationFlag } from './ffmpeg';

export const H264 = '-c:v libx264 -preset ultrafast -crf 17 -pix_fmt yuv420p';
export const VP8 = '-c:v libvpx -deadline realtime -cpu-used 8 -b:v 20M -qmax 12';

export const filtered = (clip: string, filters: string, name = 'clip.mp4', encoding = H264) =>
  madeByFfmpeg(name, ['-i', clip, '-vf', filters], encoding);

/** Kept by its contents. Tests run side by side, so none may see half of a file that another is writing. */
export function saved(name: string, contents: Buffer | string) {
  const folder = resolve('.cache/videos', createHash('sha1').update(contents).digest('hex').slice(0, 12));
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const unfinished = join(folder, randomUUID());
  writeFileSync(unfinished, contents);
  renameSync(unfinished, path);
  return path;
}

/** As HDV stores it, in three quarters of its width. */
export const anamorphic = (clip: string, name?: string) => filtered(clip, 'scale=iw*3/4:ih,setsar=4/3', name);

/** The same, stored on its side with a flag that turns it back. */
export const anamorphicOnItsSide = (clip: string) =>
  withRotationFlag(filtered(clip, 'scale=iw*3/4:ih,setsar=4/3,transpose=cclock'), 90);

export const reEncoded = (clip: string) => filtered(anamorphic(clip), 'scale=iw*4/3:ih,setsar=1');

/** Half a second longer, most of which is a fade. Its first frame is black. */
export const fadedIn = (clip: string) => filtered(clip, 'tpad=start=15:start_mode=clone,fade=in:0:12');

/** In VP8, as a video call is recorded: from its 21st frame on, it has another size. */
export function resized(clip: string, later = 'scale=iw*2/3:ih*2/3') {
  const parts = ['trim=end_frame=20', `trim=start_frame=20,setpts=PTS-STARTPTS,${later}`].map((filters) =>
    filtered(clip, filters, 'part.webm', VP8),
  );
  const list = saved('parts.txt', parts.map((part) => `file '${part}'\n`).join(''));
  return madeByFfmpeg('resized.webm', '-f concat -safe 0', ['-i', list], '-c copy');
}

/** The same in H.264, in which each part brings its own parameters. */
export function resizedH264(clip: string) {
  const parts = ['trim=end_frame=20', 'trim=start_frame=20,setpts=PTS-STARTPTS,scale=iw*2/3:ih*2/3'].map((filters) =>
    filtered(clip, filters, 'part.h264'),
  );
  const stream = saved('joined.h264', Buffer.concat(parts.map((part) => readFileSync(part))));
  return madeByFfmpeg('resized.mkv', '-r 30', ['-i', stream], '-c copy');
}

/** Its first bytes, or with a count below zero all but its last. */
export const firstBytes = (clip: string, bytes: number) =>
  saved(`cut${extname(clip)}`, readFileSync(clip).subarray(0, bytes));

const STREAMED = {
  mp4: '-movflags frag_keyframe+empty_moov+delay_moov',
  mkv: '-live 1 -cluster_time_limit 500',
  ts: '-f mpegts',
};

/** As a recorder writes it while it runs, with no length and no index. */
export const streamed = (clip: string, container: keyof typeof STREAMED) =>
  filtered(clip, 'tpad=stop=30:stop_mode=clone', `streamed.${container}`, `${H264} -g 15 ${STREAMED[container]}`);

/** The recorder died within a second after the clip's last frame. */
export function unfinished(clip: string, container: keyof typeof STREAMED) {
  const whole = streamed(clip, container);
  return firstBytes(whole, Math.floor(0.9 * statSync(whole).size));
}

/** With an edit list that shows only these stretches, each from one second to another. Every frame stays in the file. */
export function edited(clip: string, ...stretches: [number, number][]) {
  const whole = filtered(clip, 'null', 'whole.mp4', `${H264} -g 300 -bf 2 -video_track_timescale 3000`);
  const bytes = readFileSync(whole);
  // The index comes last, so it can grow without moving a frame.
  const at = (type: string) => bytes.lastIndexOf(type) - 4;
  const delay = bytes.readInt32BE(at('elst') + 20);
  const words = stretches.flatMap(([from, to]) => [1000 * (to - from), delay + 3000 * from, 1 << 16].map(Math.round));
  const entries = Buffer.from(new Int32Array([stretches.length, ...words]).buffer).swap32();
  for (const start of ['moov', 'trak', 'edts', 'elst'].map(at))
    bytes.writeUInt32BE(bytes.readUInt32BE(start) + entries.length - 16, start);
  const parts = [bytes.subarray(0, at('elst') + 12), entries, bytes.subarray(at('elst') + 28)];
  return saved('edited.mp4', Buffer.concat(parts));
}
