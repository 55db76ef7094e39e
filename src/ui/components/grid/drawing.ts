import { cellKey, centerOf, cornersOf, type Box, type Cell, type Point } from '../../../geometry';
import type { GridDiagram, Ground, GridPiece } from '../../../rules/core';
import { cellsOf, placeOf } from '../../../rules/grid/shared';

export const HEX_SIDES = ['right', 'down and right', 'down and left', 'left', 'up and left', 'up and right'];

/** The outline of some cells as an SVG path, each corner passed through `project`. */
export const pathOf = (ground: Ground, cells: readonly Cell[], project = (point: Point): Point => point): string =>
  cells
    .map((cell) => {
      const place = placeOf(ground, cell);
      const center = centerOf(ground.shape, cell);
      const corners = cornersOf(ground.shape, cell).map(({ x, y }) =>
        project({ x: x + place.x - center.x, y: y + place.y - center.y }),
      );
      return `M${corners.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`;
    })
    .join('');

/** The ground, with room above and to the left for the names of its columns and rows. */
export function boxOf(ground: Ground): Box {
  const places = cellsOf(ground).map((cell) => placeOf(ground, cell));
  const xs = places.map(({ x }) => x);
  const ys = places.map(({ y }) => y);
  const x = Math.min(...xs) - 1.3;
  const y = Math.min(...ys) - 1.3;
  return { x, y, width: Math.max(...xs) + 0.7 - x, height: Math.max(...ys) + 0.7 - y };
}

/** Where a piece is drawn. Those that share a cell are fanned out, so that each can be seen and picked up. */
export function counterPlace(diagram: GridDiagram, piece: GridPiece): Point {
  const { x, y } = placeOf(diagram, piece.cell, piece.large);
  const sharing = diagram.pieces.filter(({ cell }) => cellKey(cell) === cellKey(piece.cell));
  const angle = (2 * Math.PI * sharing.indexOf(piece)) / sharing.length + 0.8;
  const reach = sharing.length > 1 ? 0.26 : 0;
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
}

export function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000' : '#fff';
}
