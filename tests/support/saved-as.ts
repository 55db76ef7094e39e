// A clip again, as camcorders, recorders and editors save it. Each function takes a path and gives a path.
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { dirname, extname } from 'node:path';
import { madeByFfmpeg } from './ffmpeg';

export const H264 = '-c:v libx264 -preset ultrafast -crf 17 -pix_fmt yuv420p';
export const VP8 = '-c:v libvpx -deadline realtime -cpu-used 8 -b:v 20M -qmax 12';

export const filtered = (clip: string, filters: string, name = 'clip.mp4', encoding = H264) =>
  madeByFfmpeg(name, ['-i', clip, '-vf', filters], encoding);

/** Tests run side by side, so none may see half of a file that another is writing. */
function beside(clip: string, tag: string, contents: Buffer | string, extension = extname(clip)) {
  const path = `${clip.slice(0, -extname(clip).length)}-${tag}${extension}`;
  const unfinished = `${dirname(clip)}/${randomUUID()}`;
  writeFileSync(unfinished, contents);
  renameSync(unfinished, path);
  return path;
}

const copied = (clip: string, name: string, options = '-c copy') => madeByFfmpeg(name, ['-i', clip], options);

/** As HDV stores it, in three quarters of its width. */
export const anamorphic = (clip: string, name?: string) => filtered(clip, 'scale=iw*3/4:ih,setsar=4/3', name);

export const reEncoded = (clip: string) => filtered(anamorphic(clip), 'scale=iw*4/3:ih,setsar=1');

export const blackFirst = (clip: string) => filtered(clip, 'tpad=start=1:color=black');

/** Half a second longer, most of which is a fade from black. */
export const fadedIn = (clip: string) => filtered(clip, 'tpad=start=15:start_mode=clone,fade=in:0:12');

/** In VP8, as a video call is recorded: from its 21st frame on, it has another size. */
export function resized(clip: string, later = 'scale=iw*2/3:ih*2/3') {
  const parts = ['trim=end_frame=20', `trim=start_frame=20,setpts=PTS-STARTPTS,${later}`].map((filters) =>
    filtered(clip, filters, 'part.webm', VP8),
  );
  const list = beside(parts[1], 'list', parts.map((part) => `file '${part}'\n`).join(''), '.txt');
  return madeByFfmpeg('resized.webm', '-f concat -safe 0', ['-i', list], '-c copy');
}

/** The same in H.264, in which each part brings its own parameters. */
export function resizedH264(clip: string) {
  const parts = ['trim=end_frame=20', 'trim=start_frame=20,setpts=PTS-STARTPTS,scale=iw*2/3:ih*2/3'].map((filters) =>
    filtered(clip, filters, 'part.h264'),
  );
  const stream = beside(parts[1], 'joined', Buffer.concat(parts.map((part) => readFileSync(part))));
  return madeByFfmpeg('resized.mkv', '-r 30', ['-i', stream], '-c copy');
}

/** Its first bytes, or with a count below zero all but its last. */
export function firstBytes(clip: string, bytes: number) {
  const own = clip.includes('.cache') ? clip : copied(clip, `own${extname(clip)}`, '-c copy -movflags +faststart');
  return beside(own, `first${bytes}`, readFileSync(clip).subarray(0, bytes));
}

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
  return beside(whole, stretches.flat().join('-'), Buffer.concat(parts));
}
