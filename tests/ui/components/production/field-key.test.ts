import { expect, it } from 'vitest';
import { toPixel } from '../../../../src/geometry/camera';
import { FieldKey } from '../../../../src/ui/components/production/field-key';
import { rgbaPicture } from '../../../../src/vision/image/picture';
import { SAMPLE_STAGE } from '../../../engine/relay/samples';

const stage = { ...SAMPLE_STAGE, camera: { ...SAMPLE_STAGE.camera, width: 960, height: 540 } };
const [TURF, SHADED_TURF, LOGO, WHITE, SKIN] = [
  [30, 120, 60],
  [20, 80, 40],
  [200, 40, 40],
  [240, 240, 240],
  [220, 170, 140],
];

/** Turf with a logo on its right half, and small patches of color at places given in millimeters. */
function shotOf(playerX: number, patches: [x: number, y: number, color: number[]][] = [], handOverBoard = false) {
  const rgba = new Uint8Array(4 * 960 * 540);
  for (let at = 0; at < 960 * 540; at++) rgba.set(at % 960 > 600 ? LOGO : TURF, 4 * at);
  for (const [x, y, color] of patches) {
    const [column, row] = toPixel(stage.camera, { x, y }).map(Math.round);
    for (let at = 0; at < 25; at++) rgba.set(color, 4 * ((row - 2 + Math.floor(at / 5)) * 960 + column - 2 + (at % 5)));
  }
  const players = [{ id: 'o1', side: 'offense' as const, x: playerX, y: 0, heading: 0 }];
  return { picture: rgbaPicture(rgba, 960, 540), stage, action: { players, handOverBoard } };
}

function coverAt(key: FieldKey, shot, x: number, y: number) {
  const [left, top] = toPixel(stage.camera, { x, y }).map(Math.round);
  return key.matte(shot, { left, top, width: 1, height: 1 })[3];
}

function keyAfter(shot) {
  const key = new FieldKey();
  key.learn(shot);
  return key;
}

it('hides a line behind an arm and a green base, and not behind the shadow or turf beside them', () => {
  const key = keyAfter(shotOf(-300));
  const shot = shotOf(0, [
    [0, 17, WHITE],
    [0, -17, SHADED_TURF],
  ]);
  expect([17, 0, -17].map((y) => coverAt(key, shot, 0, y))).toEqual([255, 255, 0]);
  expect(coverAt(key, shot, 19, 0)).toBe(0);
});

it('knows a logo from a jersey of the same color', () => {
  const key = keyAfter(shotOf(-300));
  expect(coverAt(key, shotOf(300), 305, 17)).toBe(0);
  expect(coverAt(key, shotOf(0, [[0, 17, LOGO]]), 0, 17)).toBe(255);
});

it('goes by the color of the turf where a player has stood from the start', () => {
  const shot = shotOf(-400, [[-420, 0, WHITE]]);
  expect(coverAt(keyAfter(shot), shot, -420, 0)).toBe(255);
  expect(coverAt(keyAfter(shot), shotOf(-400), -420, 0)).toBe(0);
});

it('passes under a hand, and never takes it for field', () => {
  const key = keyAfter(shotOf(-300));
  const reaching = shotOf(-300, [[50, 100, SKIN]], true);
  for (let frame = 0; frame < 100; frame++) key.learn(reaching);
  expect([100, 150].map((y) => coverAt(key, reaching, 50, y))).toEqual([255, 0]);
});

it('passes under a hand where a player has stood from the start', () => {
  const key = keyAfter(shotOf(-300));
  const reaching = shotOf(0, [[-300, 0, SKIN]], true);
  expect([0, 15].map((y) => coverAt(key, reaching, -300, y))).toEqual([255, 0]);
});
