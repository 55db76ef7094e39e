import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { downloadedTo } from './table';

type Rgb = [number, number, number];
export type Frame = { width: number; height: number; at(x: number, y: number): Rgb };

const run = (program: string, args: string[]) => execFileSync(program, ['-v', 'error', ...args], { maxBuffer: 1e9 });

/** Saves a video by a button. ffmpeg then decodes all of it, and stops at any fault. */
export async function savedVideo(page: Page, buttonName: string, framesASecond: number) {
  const { name, buffer, path } = await downloadedTo(page, buttonName);
  const { streams, format } = JSON.parse(
    String(run('ffprobe', ['-show_streams', '-show_format', '-of', 'json', path])),
  );
  const [{ width, height, codec_name: codec }] = streams;
  const output = `-vf fps=${framesASecond} -f rawvideo -pix_fmt rgb24 -`.split(' ');
  const rgb = run('ffmpeg', ['-xerror', '-i', path, ...output]);
  const frames = Array.from({ length: rgb.length / (3 * width * height) }, (_, index): Frame => {
    const at = (x: number, y: number): Rgb => {
      const start = 3 * ((index * height + y) * width + x);
      return [rgb[start], rgb[start + 1], rgb[start + 2]];
    };
    return { width, height, at };
  });
  const isIndexFirst = buffer.indexOf('moov') < buffer.indexOf('mdat');
  return { name, codec, width, height, seconds: Number(format.duration), isIndexFirst, frames };
}

const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step);
const isNear = (color: Rgb, wanted: Rgb) => color.every((value, channel) => Math.abs(value - wanted[channel]) < 24);
const isInk = (color: Rgb) => Math.max(...color) < 110;

/** The ink within a box, trimmed and sampled on a grid, so that its size and place do not matter. */
function glyphIn({ at }: Frame, columns: number[], rows: number[]) {
  const inked = [
    columns.filter((x) => rows.some((y) => isInk(at(x, y)))),
    rows.filter((y) => columns.some((x) => isInk(at(x, y)))),
  ];
  const [xs, ys] = inked.map((places) =>
    range(0.5, 20).map((step) => Math.round(places[0] + ((places.at(-1)! - places[0]) * step) / 20)),
  );
  return ys.flatMap((y) => xs.map((x) => isInk(at(x, y))));
}

/** Reads the one-digit scores off the right ends of the teams' plates, by their likeness to the app's own digits. */
export async function scoreReader(page: Page) {
  const side = 120;
  const pictures = await page.evaluate((size) => {
    const context = new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true })!;
    context.font = `700 ${0.8 * size}px 'Barlow Condensed'`;
    return [...'0123456789'].map((digit) => {
      context.clearRect(0, 0, size, size);
      context.fillText(digit, size / 4, 0.8 * size);
      return Array.from(context.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 3));
    });
  }, side);
  const digits = pictures.map((alpha) => {
    const at = (x: number, y: number) => Array(3).fill(255 - alpha[y * side + x]) as Rgb;
    return glyphIn({ width: side, height: side, at }, range(0, side), range(0, side));
  });

  function scoreOn(frame: Frame, plate: Rgb) {
    const isPlate = (x: number, y: number) => isNear(frame.at(x, y), plate);
    const rows = range(0, frame.height).filter(
      (y) => range(0, frame.width, 4).filter((x) => isPlate(x, y)).length > 30,
    );
    if (rows.length < 30) return '';
    const right = range(0, frame.width).findLast((x) => isPlate(x, rows[3]) && isPlate(x, rows.at(-4)!))!;
    const glyph = glyphIn(frame, range(right - rows.length, right - 4), range(rows[3], rows.at(-4)!));
    const likeness = digits.map((digit) => digit.filter((cell, at) => cell === glyph[at]).length / glyph.length);
    return Math.max(...likeness) > 0.8 ? likeness.indexOf(Math.max(...likeness)) : '';
  }
  return (frame: Frame) => `${scoreOn(frame, [229, 72, 77])}-${scoreOn(frame, [61, 139, 255])}`;
}

export function turfShare({ width, height, at }: Frame) {
  const colors = range(0, height, 20).flatMap((y) => range(0, width, 20).map((x) => at(x, y)));
  return colors.filter(([red, green, blue]) => green > red + 30 && green > blue + 30).length / colors.length;
}

/** Where a white ring goes around a yellow shirt, in shares of the frame. In a pile, players hide most of the ring. */
export function ringedPlayerIn({ width, height, at }: Frame) {
  const white = new Uint8Array(width * height);
  const nearShirt = new Uint8Array(width * height);
  for (let place = 0; place < white.length; place++) {
    const [red, green, blue] = at(place, 0);
    white[place] = Number(red > 215 && green > 215 && blue > 215);
    if (place % 7 > 0 || red < 170 || green < 130 || blue > green - 60) continue;
    for (let down = -16; down <= 16; down++) nearShirt.fill(1, place + down * width - 16, place + down * width + 16);
  }
  // Two points across the ring and one to each side: it is wider than a yard line, and narrower than a name's plate.
  const rings = range(36, 82, 2).map((radius) =>
    range(0, 2 * Math.PI, Math.PI / 16).map((turn) =>
      [-8, -1.5, 1.5, 8].map(
        (out) => Math.round((radius + out) * Math.cos(turn)) + width * Math.round((radius + out) * Math.sin(turn)),
      ),
    ),
  );
  let best = { arc: 8, place: undefined as { x: number; y: number } | undefined };
  for (const y of range(90, height - 90, 2)) {
    for (let x = 90, middle = y * width + x; x < width - 90; x += 2, middle += 2) {
      if (!nearShirt[middle]) continue;
      for (const ring of rings) {
        let arc = 0;
        for (const points of ring) {
          if (white[middle + points[1]] && white[middle + points[2]])
            arc += Number(!white[middle + points[0]] && !white[middle + points[3]]);
        }
        if (arc > best.arc) best = { arc, place: { x: x / width, y: y / height } };
      }
    }
  }
  return best.place;
}
