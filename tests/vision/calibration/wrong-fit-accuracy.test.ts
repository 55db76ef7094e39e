import { beforeAll, describe, expect, it } from 'vitest';
import { scaledSizes, toBoard, toPixel, yardMm, type Pixel } from '../../../src/geometry';
import { readModel } from '../../../src/node/read-model';
import { gradeSetup } from '../../../src/vision/calibration/grade';
import { loadModels } from '../../../src/vision/find/models';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import { rotated, type Picture } from '../../../src/vision/image/picture';
import { openBoard } from '../../../src/vision/open-board';
import { USUAL_BASE } from '../../../src/vision/outline/scale';
import { PAINTED_BOARD, paintedField, paintedPixel, type Print } from '../../support/painted-field';
import { renderedTable } from '../../support/pictures';

let open: (picture: Picture, hints: object) => ReturnType<typeof openBoard>;
let table: Awaited<ReturnType<typeof renderedTable>>;

beforeAll(async () => {
  const [cv, models] = await Promise.all([loadOpenCv(), loadModels(readModel)]);
  open = (picture, hints) => openBoard(cv, models, picture, hints);
  table = await renderedTable(10);
});

/** Corners on two yard lines, `outYards` beyond the sidelines. */
function cornersAt(from: number, to: number, outYards = 0, board = PAINTED_BOARD, pixelOf = paintedPixel): Pixel[] {
  const y = board.fieldWidthMm / 2 + outYards * yardMm(board);
  return [from, to, to, from].map((yard, at) => pixelOf({ x: (yard - 50) * yardMm(board), y: at < 2 ? -y : y }));
}

const TENS: Print = { ticks: false, unseenYards: [5, 15, 25, 35, 45] };

describe('placed corners', () => {
  it.each<[string, Print, Pixel[], RegExp]>([
    ['on both end lines', {}, cornersAt(-10, 110), /at both ends take in the end zone/],
    ['on the end lines of short end zones', { endZoneYards: 5 }, cornersAt(-5, 105), /end zone/],
    ['on the end lines of a print with no ticks', { ticks: false }, cornersAt(-10, 110), /end zone/],
    ['on the end lines of a print with a line every ten yards', TENS, cornersAt(-10, 110), /count 120 yards/],
    ['on one end line', {}, cornersAt(0, 110), /right corners take in the end zone/],
    ['a line short', {}, cornersAt(5, 100), /left corners are at the 5-yard line/],
    ['well inside the sidelines', {}, cornersAt(0, 100, -8), /stop short of a sideline/],
    ['named a quarter turn round', {}, [1, 2, 3, 0].map((at) => cornersAt(0, 100)[at]), /quarter turn/],
  ])('are refused %s', (_, print, cornersPx, words) => {
    expect(open(paintedField(print), { cornersPx })).toMatchObject({
      cause: 'misplaced-corners',
      message: expect.stringMatching(words),
    });
  });

  it.each<[string, Print, Pixel[]]>([
    ['a yard and a half out', {}, cornersAt(-1.5, 101, 1)],
    ['on a print with no ticks', { ticks: false }, cornersAt(0, 100)],
    ['on a print with a line every ten yards', TENS, cornersAt(0, 100)],
    ['named half a turn round', {}, [2, 3, 0, 1].map((at) => cornersAt(0, 100)[at])],
  ])('are taken %s', (_, print, cornersPx) => {
    const { field } = open(paintedField(print), { board: PAINTED_BOARD, cornersPx });
    expect(toBoard(field.camera, paintedPixel({ x: 400, y: 0 })).x).toBeCloseTo(400, 0);
  });

  it('are refused on the end lines of a board with players, and of one that stands upright', () => {
    const { camera, board } = open(table.picture, table).field;
    const endYards = board.endZoneMm / yardMm(board);
    const corners = cornersAt(-endYards, 100 + endYards, 0, board, (point) => toPixel(camera, point));
    expect(open(table.picture, { cornersPx: corners }).message).toMatch(/end zone/);
    const cornersPx = corners.map(([x, y]) => [table.picture.height - 1 - y, x]);
    expect(open(rotated(table.picture, 90), { cornersPx }).message).toMatch(/end zone/);
  });
});

describe('typed sizes', () => {
  const length = (factor: number) => ({ board: { ...table.board, fieldLengthMm: factor * table.board.fieldLengthMm } });
  const width = (factor: number) => ({ board: { ...table.board, fieldWidthMm: factor * table.board.fieldWidthMm } });

  it.each<[string, () => object, RegExp]>([
    [
      'length and width swapped',
      () => ({ board: { ...table.board, fieldLengthMm: 382, fieldWidthMm: 842 } }),
      /length and width are swapped/,
    ],
    ['the end zones in the length', () => length(1.2), /without the end zones/],
    ['the border in the width', () => width(1.2), /without the border/],
    ['centimeters taken for inches', () => ({ board: scaledSizes(table.board, 2.54) }), /too large for the players/],
    ['a base’s sides swapped', () => ({ base: { ...USUAL_BASE, lengthMm: 20, widthMm: 30 } }), /swapped/],
  ])('are refused with %s', (_, typed, words) => {
    expect(open(table.picture, typed())).toMatchObject({ cause: 'wrong-sizes', message: expect.stringMatching(words) });
  });

  function doubtsOf(typed: object) {
    const { checks } = gradeSetup(open(table.picture, typed).field, { measured: typed });
    return checks.filter(({ grade }) => grade !== 'good').map(({ name, grade }) => `${name}: ${grade}`);
  }

  it.each<[string, () => object, string[]]>([
    ['a ruler’s slip', () => ({ ...width(1.02), cameraHeightMm: 1150 }), []],
    ['a base that is a third too wide', () => ({ board: table.board, base: { ...USUAL_BASE, widthMm: 27 } }), []],
    ['a thin border in the width', () => width(1.08), ['field-size: poor']],
    ['a height that only a zoomed lens explains', () => ({ ...width(1), cameraHeightMm: 2700 }), ['lens-height: fair']],
    ['a height in centimeters', () => ({ ...width(1), cameraHeightMm: 106 }), ['lens-height: poor']],
  ])('are taken and graded with %s', (_, typed, doubts) => {
    expect(doubtsOf(typed())).toEqual(doubts);
  });

  it('do not put the lens at a height that is impossible', () => {
    const { camera } = open(table.picture, { board: table.board, cameraHeightMm: 106 }).field;
    expect(camera.eye.heightMm / table.cameraHeightMm).toBeCloseTo(1, 0);
  });
});
