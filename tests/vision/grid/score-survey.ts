import { cellAt, centerOf, distance } from '../../../src/geometry';
import { findMat } from '../../../src/vision/grid/find-mat';
import { pointOnMat } from '../../../src/vision/grid/mat';
import { findMiniatures } from '../../../src/vision/grid/survey';
import { cellCenter, randomFigures, randomTable, renderMat } from './render-mat';

/** A seeded table with as many figures as its game has. */
export function randomScene(seed, overrides = {}) {
  const table = randomTable(seed, overrides);
  const figures = randomFigures(table, table.shape === 'hex' ? 22 : 8);
  return { table, figures, ...renderMat(table, figures) };
}

/** Compares a survey with the truth. Cells are compared by their distances, which no choice of origin or axes changes. */
export function faultsOf({ table, figures, pixels }, found) {
  const pairs = figures
    .map((figure, i) => [
      figure,
      found.find(({ pixel }) => Math.hypot(pixel[0] - pixels[i][0], pixel[1] - pixels[i][1]) < 10),
    ])
    .filter(([, seen]) => seen);
  const span = ([q, r], [s, t]) => (q - s) ** 2 + (r - t) ** 2 + (table.shape === 'hex' ? (q - s) * (r - t) : 0);
  const oddOnes = (agree) => pairs.filter((a) => pairs.filter((b) => !agree(a, b)).length >= pairs.length / 2).length;
  const crossed = pairs.filter(([figure, seen]) => figure.team !== seen.team).length;
  return {
    missed: figures.length - pairs.length,
    phantoms: found.length - pairs.length,
    wrongCell: oddOnes((a, b) => span(a[0].cell, b[0].cell) === span(a[1].cells[0], b[1].cells[0])),
    wrongTeam: Math.min(crossed, pairs.length - crossed),
  };
}

/** Whether a found grid has its cells where the table has them, at the same pitch, around the table's middle. */
export function isTrueGrid({ table, pixelOf }, mat) {
  const row = Math.floor(table.rows / 2);
  const column = Math.floor(table.columns / 2) - (table.shape === 'hex' ? Math.floor(row / 2) : 0);
  const seen = [
    [0, 0],
    [1, 0],
    [0, 1],
    [-3, -2],
    [3, -2],
    [0, 2],
  ].map(([q, r]) => pointOnMat(mat, pixelOf(cellCenter(table.shape, [column + q, row + r]))));
  const isCentered = seen.every((point) => distance(point, centerOf(mat.shape, cellAt(mat.shape, point))) < 0.12);
  return isCentered && [1, 2].every((at) => Math.abs(distance(seen[0], seen[at]) - 1) < 0.05);
}

export function surveyOf(cv, { table, picture }) {
  const grid = findMat(cv, picture, table.shape);
  const mat = 'cause' in grid ? undefined : grid;
  return { mat, found: mat ? findMiniatures(cv, picture, mat) : [] };
}
