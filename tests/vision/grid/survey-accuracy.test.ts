import { beforeAll, describe, expect, it } from 'vitest';
import { facingOf } from '../../../src/geometry/grid';
import { findMat, matAgain } from '../../../src/vision/grid/find-mat';
import { findMiniatures } from '../../../src/vision/grid/survey';
import { matFromTaps } from '../../../src/vision/grid/tapped-mat';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import { cellCenter, PLAIN_TABLE, randomTable, renderMat } from './render-mat';
import { faultsOf, randomScene, surveyOf } from './score-survey';

let cv;
beforeAll(async () => void (cv = await loadOpenCv()));

const NO_FAULTS = { missed: 0, phantoms: 0, wrongCell: 0, wrongTeam: 0 };
const PLAIN = { ...PLAIN_TABLE, columns: 16, rows: 10, turn: 0.05, baseRadius: 0.45 };

function sceneOf(figures, overrides = {}) {
  const table = randomTable(3, { ...PLAIN, shape: 'square', ...overrides });
  return {
    table,
    ...renderMat(
      table,
      figures.map((figure) => ({ team: 0, heading: 0, ...figure })),
    ),
  };
}

describe.each(['square', 'hex'] as const)('a %s mat', (shape) => {
  it.each([1, 2, 3])('gives every miniature its cell and team (seed %i)', (seed) => {
    const scene = randomScene(seed, { shape });
    expect(faultsOf(scene, surveyOf(cv, scene).found)).toEqual(NO_FAULTS);
  });

  it('is not taken for the other shape', () => {
    expect(findMat(cv, randomScene(3, { shape }).picture, shape === 'hex' ? 'square' : 'hex')).toEqual({
      cause: 'other-shape',
    });
  });

  it('is found from four taps when its lines are too faint to see', () => {
    const scene = randomScene(4, { ...PLAIN, shape, inkStrength: 0, pens: [], barrel: 0 });
    expect(findMat(cv, scene.picture, shape)).toEqual({ cause: 'no-pattern' });
    const taps = [
      [4, 3],
      [8, 3],
      [8, 7],
      [4, 7],
    ].map((cell) => scene.pixelOf(cellCenter(shape, cell as never) as never));
    const mat = matFromTaps(cv, scene.picture, shape, { pixels: taps as never, onMiddles: true, steps: [4, 4] });
    const found = findMiniatures(cv, scene.picture, mat as never);
    expect(faultsOf(scene, found)).toEqual(NO_FAULTS);
  });
});

it('takes no pen strokes for the grid, even when they are ruled in squares', () => {
  const pens = [-0.31, -0.1, 0.11, 0.32].flatMap((at) => [
    { color: [24, 24, 26], from: [at, -0.45], angle: Math.PI / 2, length: 9, width: 0.1 },
    { color: [24, 24, 26], from: [-0.45, at], angle: 0, length: 14, width: 0.1 },
  ]);
  const scene = randomScene(5, { ...PLAIN, shape: 'square', pens });
  expect(faultsOf(scene, surveyOf(cv, scene).found)).toEqual(NO_FAULTS);
});

it('gives both cells of a base on a border, and knows a large base', () => {
  const { found } = surveyOf(cv, sceneOf([{ at: [3, 3] }, { at: [6.5, 3] }, { at: [11.5, 5.5], radius: 0.95 }]));
  expect(found.map(({ large }) => large)).toEqual([false, false, true]);
  expect(found.slice(0, 2).map(({ cells }) => cells.length)).toEqual([1, 2]);
});

it('reads facing from a dot on the base, and proposes none without one', () => {
  const figures = [0, 1, 2, 3, 4, 5, 6].map((at) => ({
    at: cellCenter('hex', [2 * at - 1, 4]),
    heading: (at * Math.PI) / 3,
    mark: at < 6 ? [245, 245, 245] : undefined,
  }));
  const { found } = surveyOf(
    cv,
    sceneOf(figures, { shape: 'hex', tilt: 0, turn: 0, focal: 1.15, width: 1600, height: 900 }),
  );
  const facings = found.map(({ heading }) => (heading === undefined ? undefined : facingOf('hex', heading)));
  // A figure that leans over its dot hides it.
  expect(facings.filter((facing, at) => facing === at).length).toBeGreaterThanOrEqual(3);
  expect(facings.filter((facing, at) => facing !== undefined && facing !== at)).toEqual([]);
});

it('knows the mat again, unless it has been turned', () => {
  const { mat } = surveyOf(cv, sceneOf([]));
  expect(matAgain(cv, sceneOf([{ at: [3, 3] }], { turn: 0.055 }).picture, mat!)?.cells).toEqual(mat!.cells);
  expect(matAgain(cv, sceneOf([], { turn: 0.2 }).picture, mat!)).toBeUndefined();
});

it('refuses taps that are no four corners', () => {
  const taps = [
    [100, 100],
    [400, 400],
    [400, 100],
    [100, 400],
  ] as const;
  expect(matFromTaps(cv, sceneOf([]).picture, 'square', { pixels: taps, onMiddles: false })).toEqual({
    cause: 'crossed-taps',
  });
});
