import type { Action, Stage } from '../../../engine/relay/telecast';
import { clamp, inPicture, median, toPixel, viewShiftPx, type Camera, type Pixel } from '../../../geometry';
import type { Picture, Plane } from '../../../vision/image/picture';
import { baseSilhouette, figureSilhouette } from '../graphics/silhouette';

export type PixelBox = { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
export type Shot = { readonly picture: Picture; readonly stage: Stage; readonly action: Action };

/** What may be at a pixel, going by the tracked players alone. */
const CLEAR = 0;
const NEAR_FIGURE = 1;
const FIGURE = 2;
const BASE = 3;
/** Covers an outstretched arm, and a player that has moved since it was measured. */
const SLACK_MM = 12;
const BANDS = 60;
/** A pixel is field below the first difference, and player above the second. */
const SAME = 16;
const DIFFERENT = 36;
const DARKEST_SHADOW = 0.5;

const sample = ({ data, offset, stepX, stepY, gain = 1, lift = 0 }: Plane, x: number, y: number): number =>
  data[offset + x * stepX + y * stepY] * gain + lift;

function fillConvex(zones: Uint8Array, box: PixelBox, polygon: readonly Pixel[], zone: number): void {
  const rows = polygon.map(([, y]) => y);
  const last = Math.min(box.top + box.height - 1, Math.max(...rows));
  for (let y = Math.max(box.top, Math.ceil(Math.min(...rows))); y <= last; y++) {
    let from = Infinity;
    let to = -Infinity;
    for (let index = 0; index < polygon.length; index++) {
      const a = polygon[index];
      const b = polygon[(index + 1) % polygon.length];
      if (a[1] <= y === b[1] <= y) continue;
      const x = a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]) - box.left;
      from = Math.min(from, x);
      to = Math.max(to, x);
    }
    const start = (y - box.top) * box.width;
    zones.fill(zone, start + clamp(Math.ceil(from), 0, box.width), start + clamp(Math.floor(to) + 1, 0, box.width));
  }
}

function zonesIn(box: PixelBox, { stage, action }: Shot): Uint8Array {
  const zones = new Uint8Array(box.width * box.height);
  const margin = Math.max(stage.camera.width, stage.camera.height) / 10;
  const players = action.players.filter((player) => {
    const [x, y] = toPixel(stage.camera, player);
    const across = x - box.left;
    const down = y - box.top;
    return across > -margin && across < box.width + margin && down > -margin && down < box.height + margin;
  });
  for (const player of players) fillConvex(zones, box, figureSilhouette(stage, player, SLACK_MM), NEAR_FIGURE);
  for (const player of players) fillConvex(zones, box, figureSilhouette(stage, player), FIGURE);
  // Green bases are the color of the turf, so they go by their measured outline.
  for (const player of players) if (!player.fallen) fillConvex(zones, box, baseSilhouette(stage, player), BASE);
  return zones;
}

/** Tells field from player, pixel by pixel, by remembering how each pixel looks when nobody stands on it. */
export class FieldKey {
  /** Luma, Cb and Cr of every pixel, then of the usual turf. A luma of zero has never been seen. */
  #empty = new Uint8Array(0);
  #camera: Camera | undefined;
  #band = 0;

  #fits({ picture, stage }: Shot): boolean {
    const isInPlace = this.#camera !== undefined && viewShiftPx(this.#camera, stage.camera) < 2;
    return this.#empty.length === 3 * (picture.width * picture.height + 1) && isInPlace;
  }

  /** Learns a band of the field from each frame, so that it follows the light. After the camera moves, all of it. */
  learn(shot: Shot): void {
    if (shot.action.handOverBoard) return;
    const { width, height } = shot.picture;
    if (this.#fits(shot)) {
      const [top, bottom] = [0, 1].map((edge) => Math.round(((this.#band + edge) * height) / BANDS));
      this.#band = (this.#band + 1) % BANDS;
      this.#learnRows(shot, { left: 0, top, width, height: bottom - top });
      if (this.#band > 0) return;
    } else {
      this.#empty = new Uint8Array(3 * (width * height + 1));
      this.#camera = shot.stage.camera;
      this.#learnRows(shot, { left: 0, top: 0, width, height });
    }
    this.#learnTurf(shot);
  }

  #learnRows(shot: Shot, box: PixelBox): void {
    const { luma, cb, cr } = shot.picture;
    const zones = zonesIn(box, shot);
    const empty = this.#empty;
    for (let y = box.top, zone = 0; y < box.top + box.height; y++) {
      for (let x = 0, at = 3 * y * box.width; x < box.width; x++, at += 3) {
        if (zones[zone++] !== CLEAR) continue;
        empty[at] = sample(luma, x, y) || 1;
        empty[at + 1] = sample(cb, x >> 1, y >> 1);
        empty[at + 2] = sample(cr, x >> 1, y >> 1);
      }
    }
  }

  #learnTurf({ picture, stage: { camera, board } }: Shot): void {
    const places = Array.from({ length: 221 }, (_, index) => {
      const x = ((index % 17) / 16.3 - 0.48) * board.fieldLengthMm;
      const [column, row] = toPixel(camera, { x, y: ((index % 13) / 13 - 0.46) * board.fieldWidthMm });
      return inPicture(picture, [column, row]) ? 3 * (Math.round(row) * picture.width + Math.round(column)) : -1;
    }).filter((at) => this.#empty[at]);
    const turf = [0, 1, 2].map((channel) => median(places.map((at) => this.#empty[at + channel])) || 0);
    this.#empty.set(turf, this.#empty.length - 3);
  }

  /** RGBA for a box of the picture, opaque where something stands over the field. */
  matte(shot: Shot, box: PixelBox): Uint8ClampedArray<ArrayBuffer> {
    const { luma, cb, cr, width } = shot.picture;
    const zones = zonesIn(box, shot);
    const empty = this.#fits(shot) ? this.#empty : undefined;
    const matte = new Uint8ClampedArray(4 * zones.length);
    for (let index = 0; index < zones.length; index++) {
      const zone = zones[index];
      if (zone === CLEAR && !shot.action.handOverBoard) continue;
      if (zone === BASE || !empty) {
        matte[4 * index + 3] = zone >= FIGURE ? 255 : 0;
        continue;
      }
      const x = box.left + (index % box.width);
      const y = box.top + Math.floor(index / box.width);
      let at = 3 * (y * width + x);
      if (!empty[at]) {
        // The field here has never been in view, so the best guess at it is plain turf.
        if (zone !== FIGURE && !shot.action.handOverBoard) continue;
        at = empty.length - 3;
      }
      const lit = Math.max(1, empty[at] - 16);
      const seen = sample(luma, x, y) - 16;
      // A shadow is the same color in less light, and the lines run on through it.
      const light = clamp(seen / lit, DARKEST_SHADOW, 1.1);
      const blue = sample(cb, x >> 1, y >> 1) - 128 - light * (empty[at + 1] - 128);
      const red = sample(cr, x >> 1, y >> 1) - 128 - light * (empty[at + 2] - 128);
      const difference = Math.abs(seen - light * lit) + 1.5 * (Math.abs(blue) + Math.abs(red));
      matte[4 * index + 3] = (255 * (difference - SAME)) / (DIFFERENT - SAME);
    }
    return matte;
  }
}
