import { describe, expect, it } from 'vitest';
import { toPixel } from '../../../../src/geometry/camera';
import {
  readSideView,
  sideCamera,
  sideViewOf,
  withEndsSwapped,
  writeSideView,
} from '../../../../src/ui/components/graphics/side-camera';
import { pictureView, seenAlong } from '../../../../src/ui/components/board/view';
import type { FieldFit } from '../../../../src/vision/calibration/calibrate';
import { SAMPLE_STAGE } from '../../../engine/relay/samples';
import { pinhole } from './pinhole';

const { board } = SAMPLE_STAGE;

it.each([
  ['the near sideline', { x: 0, y: 900, heightMm: 600 }, 1500],
  ['the far sideline, through a long lens', { x: 100, y: -1600, heightMm: 900 }, 3000],
  ['a corner', { x: 700, y: 700, heightMm: 700 }, 1400],
  ['an end zone', { x: -1100, y: 0, heightMm: 700 }, 1400],
])('puts feet and heads where a camera at %s sees them', (_, eye, focalPx) => {
  const truth = pinhole(eye, focalPx);
  const camera = sideCamera(readSideView(writeSideView(truth.viewOf(board)))!, board);
  for (const [x, y, heightMm] of [
    [-130, 200, 0],
    [300, -150, 0],
    [300, -150, 38],
    [-400, 200, 38],
  ]) {
    const [drawn, seen] = [toPixel(camera, { x, y }, heightMm), truth.pixelOf(x, y, heightMm)];
    expect(Math.hypot(drawn[0] - seen[0], drawn[1] - seen[1])).toBeLessThan(1);
  }
});

it('still finds a likely lens for a view from straight above', () => {
  const { eye } = sideCamera(pinhole({ x: 0, y: 1, heightMm: 900 }, 1500).viewOf(board), board);
  expect(Math.hypot(eye.x, eye.y)).toBeLessThan(20);
  expect(eye.heightMm).toBeCloseTo(925, -2);
});

describe('from low over the left 20, with that goal line behind the lens', () => {
  const truth = pinhole({ x: -0.3 * board.fieldLengthMm, y: 20, heightMm: 80 }, 1200);
  const camera = sideCamera(truth.viewOf(board), board);
  const ends = [-60, 60].map((y) => truth.pixelOf(0, y));
  const fit = { camera, board, inView: { stepYards: 5, lines: [{ ends, yard: 50 }] } } as unknown as FieldFit;

  it.each([1, -1])('keeps the view in an address, with the ends as they are (1) or swapped (-1): %i', (way) => {
    const view = readSideView(writeSideView(sideViewOf(fit)))!;
    const onAir = sideCamera(way > 0 ? view : readSideView(writeSideView(withEndsSwapped(view)))!, board);
    for (const [x, y] of [
      [-100, 40],
      [0, -90],
      [300, 150],
    ]) {
      const [drawn, seen] = [toPixel(onAir, { x: way * x, y: way * y }), truth.pixelOf(x, y)];
      expect(Math.hypot(drawn[0] - seen[0], drawn[1] - seen[1])).toBeLessThan(1);
    }
  });

  it('draws nothing of the lines behind it', () => {
    const seen = [0, 5, 10, 50, 100].filter((yard) => seenAlong(pictureView(camera), board, yard).length > 0);
    expect(seen).toEqual([50, 100]);
  });
});

it('keeps a fisheye lens in an address', () => {
  const address = '1920,1080,100,100,1800,100,1800,900,100,900,0.01,0,0,0,0.6';
  expect(readSideView(address)!.fisheye).toBe(0.6);
  expect(writeSideView(readSideView(address)!)).toBe(address);
});

it('refuses corners that cross', () => {
  expect(readSideView('1920,1080,100,100,1800,100,100,900,1800,900')).toBeUndefined();
});
