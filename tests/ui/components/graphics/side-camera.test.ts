import { expect, it } from 'vitest';
import { toPixel } from '../../../../src/geometry/camera';
import { readSideView, sideCamera, writeSideView } from '../../../../src/ui/components/graphics/side-camera';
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

it('refuses corners that cross', () => {
  expect(readSideView('1920,1080,100,100,1800,100,100,900,1800,900')).toBeUndefined();
});
