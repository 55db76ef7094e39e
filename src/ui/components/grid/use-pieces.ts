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
  setDown(): void;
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

/** Where a finger came down, and on which piece. It `lifted` that piece, unless it was aiming the one in hand. */
type Press = {
  readonly point: Point;
  readonly piece?: GridPiece;
  readonly lifted: boolean;
  readonly dragged?: boolean;
  readonly before: Hand;
};

/** `liftedAt` is the game's revision: whatever happens next in the game, such as a turn, sets the piece down. */
type Hand = { readonly id?: string; readonly liftedAt?: number; readonly cursor?: Cell; readonly press?: Press };

/** In cell widths. A finger is wider than a counter, but a cell beside one must still be easy to move to. */
const REACH = { free: 0.85, holding: 0.45 };
const DRAG_STARTS = 0.4;

const isDrag = (press: Press, point: Point): boolean => press.dragged || distance(press.point, point) > DRAG_STARTS;

/**
 * Moves pieces by dragging, by a tap on the piece and one on the cell, or by the arrow keys and Enter. A drag moves only
 * the piece that it starts on, whichever is in hand.
 */
export function usePieces(diagram: GridDiagram, revision: number, wants: Wants): PieceHandling {
  const [hand, setHand] = useState<Hand>({});
  const { press } = hand;
  const movable = wants.cell ? [] : diagram.pieces.filter(({ id }) => wants.movable.includes(id));
  const chosen = movable.find(({ id }) => id === hand.id);
  const held = hand.liftedAt === revision || press?.lifted ? chosen : undefined;
  const cellAt = (point: Point, piece?: GridPiece): Cell | undefined => cellsUnder(diagram, point, 0, piece?.large)[0];
  const pickUp = ({ id, cell }: GridPiece): void => setHand({ id, liftedAt: revision, cursor: cell });

  function setDown(piece?: GridPiece, cell?: Cell): void {
    setHand({ id: piece?.id ?? hand.id });
    if (!cell) return;
    if (wants.cell) wants.cell(cell);
    else if (piece && !sameCell(cell, piece.cell)) wants.move({ piece: piece.id, cell });
  }

  function onPointerDown(event: PointerEvent<SVGSVGElement>): void {
    if (!event.isPrimary) return;
    const point = pointOf(event);
    const away = (piece: GridPiece): number => distance(counterPlace(diagram, piece), point) - (piece.large ? 0.5 : 0);
    const near = movable.filter((each) => away(each) <= REACH.free);
    const piece = cheapest(near, (each) => distance(counterPlace(diagram, each), point));
    // With a piece in hand, a tap on an opponent moves onto it, where the game lets two share a cell.
    const isInstead = (each: GridPiece): boolean =>
      !held || (away(each) <= REACH.holding && (each.team === held.team || diagram.shape === 'square'));
    const before = { ...hand, press: undefined };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (piece && isInstead(piece))
      setHand({ id: piece.id, cursor: piece.cell, press: { point, piece, lifted: true, before } });
    else setHand({ ...hand, press: { point, piece, lifted: false, before } });
  }

  function onPointerMove(event: PointerEvent<SVGSVGElement>): void {
    if (!event.isPrimary || (!press && !held)) return;
    const point = pointOf(event);
    if (press && !isDrag(press, point)) return;
    const piece = press ? press.piece : held;
    const cursor = piece && (cellAt(point, piece) ?? hand.cursor);
    if (press && !press.dragged)
      setHand({ id: piece?.id ?? hand.id, cursor, press: { ...press, lifted: piece !== undefined, dragged: true } });
    else if (String(cursor) !== String(hand.cursor)) setHand({ ...hand, cursor });
  }

  function onPointerUp(event: PointerEvent<SVGSVGElement>): void {
    if (!event.isPrimary || !press) return;
    const point = pointOf(event);
    if (isDrag(press, point)) setDown(press.piece, cellAt(point, press.piece));
    else if (press.lifted) pickUp(press.piece!);
    else setDown(held, cellAt(point, held));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cursor = hand.cursor ?? chosen?.cell ?? diagram.ball?.cell ?? cellsOf(diagram)[0];
    const under = movable.find((piece) => filledBy(piece).some((cell) => sameCell(cell, cursor)));
    if (Object.hasOwn(ARROWS, event.key)) setHand({ ...hand, cursor: stepped(diagram, cursor, ARROWS[event.key]) });
    else if (event.key === 'Escape' && held) setDown();
    else if (event.key === 'Enter' || event.key === ' ') {
      if (under && !held) pickUp(under);
      else setDown(held, cursor);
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
    setDown: () => setDown(),
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      // A zoomed board scrolls under a finger, on the way from a piece to its cell.
      onPointerCancel: () => press && setHand(press.before),
      onKeyDown,
    },
  };
}
