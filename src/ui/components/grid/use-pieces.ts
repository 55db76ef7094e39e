import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { cheapest, distance, sameCell, SIDE_STEPS, type Cell, type Point } from '../../../geometry';
import type { GridDiagram, GridPiece } from '../../../rules/core';
import { cellsOf, cellsUnder, columnOf, filledBy, zoneOf, type PieceMove } from '../../../rules/grid/shared';
import { counterPlace } from './drawing';

/** What the game wants of the board just now: a cell, or else moves of some pieces. */
type Wants = {
  readonly cell?: (cell: Cell) => void;
  readonly movable: readonly string[];
  readonly move: (move: PieceMove) => void;
};

type PieceHandling = {
  /** Picked up, by a drag, a tap or a key. */
  readonly held?: GridPiece;
  /** The last piece touched: the one that the facing buttons turn. */
  readonly chosen?: GridPiece;
  readonly cursor?: Cell;
  pickUp(piece: GridPiece): void;
  readonly handlers: {
    onPointerDown(event: PointerEvent<SVGSVGElement>): void;
    onPointerMove(event: PointerEvent<SVGSVGElement>): void;
    onPointerUp(event: PointerEvent<SVGSVGElement>): void;
    onPointerCancel(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
};

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};

function pointOf({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
  return { x, y };
}

/** Up and down keep to one column, though hexes zigzag. */
function stepped(diagram: GridDiagram, cell: Cell, [across, down]: Cell): Cell {
  const column = cell[0] + across + columnOf(diagram, cell) - columnOf(diagram, [cell[0], cell[1] + down]);
  const next: Cell = [column, cell[1] + down];
  return zoneOf(diagram, next) ? next : cell;
}

/** Moves pieces by dragging, by a tap on the piece and one on the cell, or by the arrow keys and Enter. */
export function usePieces(diagram: GridDiagram, wants: Wants): PieceHandling {
  const [hand, setHand] = useState<{ id?: string; lifted?: boolean; dragging?: boolean; cursor?: Cell }>({});
  const movable = wants.cell ? [] : diagram.pieces.filter(({ id }) => wants.movable.includes(id));
  const chosen = movable.find(({ id }) => id === hand.id);
  const held = hand.lifted ? chosen : undefined;
  const cellAt = (point: Point): Cell | undefined => cellsUnder(diagram, point, 0, held?.large)[0];
  const pickUp = ({ id, cell }: GridPiece, dragging = false): void =>
    setHand({ id, lifted: true, dragging, cursor: cell });

  function choose(cell: Cell | undefined): void {
    setHand({ id: hand.id });
    if (!cell) return;
    if (wants.cell) wants.cell(cell);
    else if (held && !sameCell(cell, held.cell)) wants.move({ piece: held.id, cell });
  }

  // With a piece in hand, a tap on an opponent moves onto it, where the game lets two share a cell.
  const isInsteadOfHeld = (piece: GridPiece): boolean =>
    !held || piece.team === held.team || diagram.shape === 'square';

  function onPointerDown(event: PointerEvent<SVGSVGElement>): void {
    const point = pointOf(event);
    const nearest = cheapest(movable, (piece) => distance(counterPlace(diagram, piece), point));
    // A finger is wider than a counter, but a cell beside one must still be easy to move to.
    const reach = (held ? 0.45 : 0.85) + (nearest?.large ? 0.5 : 0);
    if (!nearest || distance(counterPlace(diagram, nearest), point) > reach || !isInsteadOfHeld(nearest)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pickUp(nearest, true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cursor = hand.cursor ?? chosen?.cell ?? diagram.ball?.cell ?? cellsOf(diagram)[0];
    const under = movable.find((piece) => filledBy(piece).some((cell) => sameCell(cell, cursor)));
    if (Object.hasOwn(ARROWS, event.key)) setHand({ ...hand, cursor: stepped(diagram, cursor, ARROWS[event.key]) });
    else if (event.key === 'Escape' && held) choose(undefined);
    else if (event.key === 'Enter' || event.key === ' ') {
      if (under && !held) pickUp(under);
      else choose(cursor);
    } else if (event.key.toLowerCase() === 'r' && under?.facing !== undefined) {
      const sides = SIDE_STEPS[diagram.shape].length;
      wants.move({
        piece: under.id,
        cell: under.cell,
        facing: (under.facing + (event.shiftKey ? sides - 1 : 1)) % sides,
      });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    held,
    chosen,
    cursor: hand.cursor,
    pickUp,
    handlers: {
      onPointerDown,
      onPointerMove(event) {
        const cursor = held && cellAt(pointOf(event));
        if (cursor && String(cursor) !== String(hand.cursor)) setHand({ ...hand, cursor });
      },
      onPointerUp(event) {
        const point = pointOf(event);
        const isTap = held && hand.dragging && sameCell(hand.cursor!, held.cell);
        if (isTap) setHand({ ...hand, dragging: false });
        else choose(cellAt(point));
      },
      onPointerCancel: () => setHand({ ...hand, dragging: false }),
      onKeyDown,
    },
  };
}
