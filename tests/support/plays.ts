import { readFileSync } from 'node:fs';
import { writePlayFile } from '../../src/engine/formats/play-file';
import type { PlayRecord } from '../../src/engine/record/types';
import { halfDiagonalPx, type Camera } from '../../src/geometry/camera';
import { judgeRecord } from '../../src/rules/football/judge/judge';
import { benchClip } from '../browser/support/play';

/** The renderer's camera in the product's terms.  */
function cameraOf({ eyeMm, axes, focalPx, centrePx, k1 }, width = 1920, height = 1080): Camera {
  const half = halfDiagonalPx({ width, height });
  const [across, down, depth] = axes.map((axis) => [
    axis[0],
    axis[1],
    -axis.reduce((sum, a, i) => sum + a * eyeMm[i], 0),
  ]);

  return {
    width,
    height,
    boardToLens: [...[...across, ...down].map((value) => (focalPx * value) / half), ...depth],
    axis: { x: (centrePx[0] - (width - 1) / 2) / half, y: (centrePx[1] - (height - 1) / 2) / half },
    k1: -k1 * (half / focalPx) ** 2,
    k2: 0,
    eye: { x: eyeMm[0], y: eyeMm[1], heightMm: -eyeMm[2] },
  };
}

/** A bench clip's true tracks as a judged record, as if measured to within `sigmaMm`. */
export function trueRecord(name: string, sigmaMm = 0.1): PlayRecord {
  const { board, base, cameraHeightMm, play, frames, camera } = benchClip(name).truth;
  const measured = frames.map(({ time, bases }) => ({ time, bases: bases.map((each) => ({ ...each, sigmaMm })) }));
  return judgeRecord({ version: 1, board, base, cameraHeightMm, play, camera: cameraOf(camera), frames: measured });
}

/** A play file of a bench clip with its true tracks, which need no measuring again. */
export function truePlayFile(name: string, record = trueRecord(name), id = name) {
  const replay = { id, title: `Bench ${name}`, madeAt: 1.7e12, record, refined: record };
  const video = { bytes: new Uint8Array(readFileSync(benchClip(name).video)), startS: 0 };
  return {
    name: `${name}.play.zip`,
    mimeType: 'application/zip',
    buffer: Buffer.from(writePlayFile({ replay, video })),
  };
}
