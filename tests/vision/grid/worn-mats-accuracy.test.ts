import { beforeAll, describe, expect, it } from 'vitest';
import { findMat, matAgain } from '../../../src/vision/grid/find-mat';
import { matFromTaps } from '../../../src/vision/grid/tapped-mat';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import { cellCenter, PLAIN_TABLE } from './render-mat';
import { faultsOf, isTrueGrid, randomScene, surveyOf } from './score-survey';
import { PRINTS, wornTable } from './worn-tables';

let cv;
beforeAll(async () => void (cv = await loadOpenCv()));

const SMALL = { shape: 'square', width: 800, height: 560, columns: 13, rows: 9, fill: 1 };
const ALL_FOUND = { missed: 0, phantoms: 0, wrongCell: 0 };

const wornScene = (seed, print, overrides = {}, bases?) =>
  randomScene(seed, { ...wornTable(seed, print, bases), ...SMALL, ...overrides });

it.each(Object.keys(PRINTS).map((print, seed) => [print, seed] as const))(
  'finds the grid and the miniatures from 45 degrees: %s',
  (print, seed) => {
    const bases = seed % 2 ? ['black', 'color-rimmed'] : ['white', 'flocked'];
    const scene = wornScene(seed, print, { tilt: Math.PI / 4 }, bases);
    const { mat, found } = surveyOf(cv, scene);
    expect(isTrueGrid(scene, mat)).toBe(true);
    expect(faultsOf(scene, found)).toMatchObject(ALL_FOUND);
  },
);

it.each([
  ['hexes marked by dots', 'dots on sand', { shape: 'hex' }],
  ['a close view of a mat that fills the picture', 'flagstones', { cellPx: 95, columns: 20, rows: 16, tilt: 0.7 }],
  ['a small photo', 'flagstones', { width: 400, height: 300, cellPx: 20 }],
  [
    'a photo too large to search whole',
    'faint lines on vinyl',
    { width: 2120, height: 500, columns: 26, turn: 0.05, cellPx: 70 },
  ],
])('finds the grid in %s', (_, print, overrides) => {
  const scene = wornScene(7, print, overrides);
  expect(isTrueGrid(scene, findMat(cv, scene.picture, scene.table.shape))).toBe(true);
});

it.each([
  ['square bases', { squareBases: true, baseRadius: 0.4 }],
  ['small flat tokens', { figureHeight: 0, baseHeight: 0.05, baseRadius: 0.27 }],
])('finds %s', (_, overrides) => {
  const scene = wornScene(13, 'faint lines on vinyl', { blots: [], tilt: 0.4, ...overrides }, ['black', 'flocked']);
  expect(faultsOf(scene, surveyOf(cv, scene).found)).toMatchObject(ALL_FOUND);
});

it('knows a mat of crosses again', () => {
  const [scene, later] = [0.3, 0.305].map((turn) => wornScene(8, 'outlined crosses on grass', { turn }));
  expect(isTrueGrid(later, matAgain(cv, later.picture, findMat(cv, scene.picture, 'square') as never))).toBe(true);
});

it('takes no brick wall for a grid', () => {
  const wall = {
    ...PLAIN_TABLE,
    ...SMALL,
    marking: 'bricks',
    width: 320,
    height: 240,
    cellPx: 20,
    columns: 24,
    rows: 18,
    pens: [],
  };
  expect(findMat(cv, randomScene(9, wall).picture, 'square')).toEqual({ cause: 'other-pattern' });
});

describe('four taps', () => {
  /** Taps that each miss by a few pixels. */
  const tapsOn = (scene, cells) => ({
    pixels: cells.map((cell, at) =>
      scene.pixelOf(cellCenter(scene.table.shape, cell)).map((value, axis) => value + 3 * Math.sin(2 * at + 4 * axis)),
    ),
    onMiddles: scene.table.shape === 'hex',
  });
  const CORNERS = [
    [0.5, 0.5],
    [10.5, 0.5],
    [10.5, 6.5],
    [0.5, 6.5],
  ];

  it.each([
    ['squares, tapped counterclockwise,', 'light lines on grass', 'square', CORNERS.toReversed(), [10, 6]],
    [
      'hexes',
      'faint lines on vinyl',
      'hex',
      [
        [8, 1],
        [8, 7],
        [1, 7],
        [1, 1],
      ],
      [6, 7],
    ],
  ] as const)('have their %s counted from the picture', (_, print, shape, cells, steps) => {
    const scene = wornScene(10, print, { shape });
    const mat = matFromTaps(cv, scene.picture, shape, tapsOn(scene, cells));
    expect(mat).toMatchObject({ steps });
    expect(isTrueGrid(scene, mat)).toBe(true);
  });

  it('need a count that fits them where no marks show', () => {
    const scene = wornScene(11, 'dots on sand', { inkStrength: 0, barrel: 0 });
    const tapped = (steps?) => matFromTaps(cv, scene.picture, 'square', { ...tapsOn(scene, CORNERS), steps });
    expect([tapped(), tapped([6, 10])]).toEqual([{ cause: 'uncounted' }, { cause: 'miscounted' }]);
    expect(isTrueGrid(scene, tapped([10, 6]))).toBe(true);
  });

  it('get no confirmation from the marks for a doubled count', () => {
    const scene = wornScene(12, 'faint lines on vinyl');
    const mat = matFromTaps(cv, scene.picture, 'square', { ...tapsOn(scene, CORNERS), steps: [20, 12] });
    expect(mat).toMatchObject({ tappedOnly: true });
  });
});
