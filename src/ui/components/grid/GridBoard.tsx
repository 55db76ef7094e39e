import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { Act, TableView } from '../../../engine/table/table-view';
import { sameCell, sideDegrees, SIDE_STEPS, type Cell } from '../../../geometry';
import type { GridDiagram, GridPiece } from '../../../rules/core';
import { cellName, filledBy, howFar, placeOf, type PieceMove } from '../../../rules/grid/shared';
import { useStore } from '../../platform/state';
import { boardRequest } from '../game/board-request';
import { boxOf, HEX_SIDES, pathOf } from './drawing';
import GridPicture from './GridPicture';
import { usePieces } from './use-pieces';
import drawing from './grid-picture.module.css';
import styles from './grid-board.module.css';

type Props = {
  readonly table: TableView;
  readonly act: Act;
  /** This device's own buttons, for the row under the board. */
  readonly tools?: ReactNode;
};

const LINES_SHOWN = 8;
/** A pitch this much longer than wide has small cells, and room under it for a button to each piece. */
const NARROW_PITCH = 3;

function Facings({
  diagram,
  piece,
  onFace,
}: {
  readonly diagram: GridDiagram;
  /** Without one the buttons stay, disabled, so that the board does not shift under a finger. */
  readonly piece?: GridPiece;
  readonly onFace: (piece: GridPiece, facing: number) => void;
}): ReactNode {
  return (
    <div
      data-repeats
      className={`row ${styles.facings}`}
      role="group"
      aria-label={piece ? `Facing of ${piece.name}` : 'Facing'}
    >
      {SIDE_STEPS[diagram.shape].map((_, facing) => (
        <button
          key={facing}
          aria-label={`Face ${HEX_SIDES[facing]}`}
          aria-pressed={facing === piece?.facing}
          disabled={!piece}
          onClick={() => piece && onFace(piece, facing)}
        >
          <span style={{ rotate: `${facing * sideDegrees(diagram.shape)}deg` }}>→</span>
        </button>
      ))}
    </div>
  );
}

/** The diagram that pieces are dragged on. It knows only `table` and `act`, so a remote can draw it too. */
export default function GridBoard({ table: { game }, act, tools }: Props): ReactNode {
  const diagram = game.diagram as GridDiagram;
  const { asked } = useStore(boardRequest);
  const [zoomed, setZoomed] = useState(false);
  const picture = useRef<SVGSVGElement>(null);
  const cellPrompt = asked?.prompt.kind === 'cell' ? asked.prompt : undefined;
  const movePrompt = [asked?.prompt, ...game.prompts].find((prompt) => prompt?.kind === 'move');
  const move = (one: PieceMove): void => {
    if (asked && movePrompt === asked.prompt) asked.answer({ moves: [one] });
    else act({ type: 'answer', prompt: movePrompt!.id, answer: { moves: [one] }, revision: game.revision });
  };
  const answerWith = (cell: Cell): void => {
    if (cellPrompt!.cells?.some((each) => sameCell(each, cell)) ?? true) asked!.answer({ cell });
  };
  const { held, chosen, cursor, pickUp, setDown, handlers } = usePieces(diagram, game.revision, {
    cell: cellPrompt && answerWith,
    movable: movePrompt?.pieces ?? [],
    move,
  });
  const face = (piece: GridPiece, facing: number): void => {
    setDown();
    if (facing !== piece.facing) move({ piece: piece.id, cell: piece.cell, facing });
  };

  const isAway = held && cursor && !sameCell(cursor, held.cell);
  const [from, to] = isAway ? [held.cell, cursor].map((cell) => placeOf(diagram, cell, held.large)) : [];
  const there = cursor && diagram.pieces.filter(({ cell }) => sameCell(cell, cursor)).map(({ name }) => name);
  const status = (): string => {
    if (isAway) return `${held.name}: ${howFar(diagram, held.cell, cursor)} to ${cellName(diagram, cursor)}`;
    if (cursor && !held) return [cellName(diagram, cursor), ...there!].join(', ');
    if (cellPrompt) return 'Tap one of the lit cells.';
    if (chosen) return `${chosen.name} at ${cellName(diagram, chosen.cell)}. ${chosen.note ?? ''}`;
    return movePrompt ? 'Drag a piece, or tap it and then a cell.' : '';
  };
  const marks = (
    <>
      {cellPrompt?.cells && <path className={styles.lit} data-testid="lit" d={pathOf(diagram, cellPrompt.cells)} />}
      {held && <path className={styles.lit} data-testid="lit" d={pathOf(diagram, filledBy(held))} />}
    </>
  );
  const { width, height } = boxOf(diagram);
  return (
    <div className="stack tight grow">
      <div
        className={`${styles.window} ${zoomed ? styles.zoomed : ''}`}
        style={{ '--columns': width, '--rows': height } as CSSProperties}
      >
        <GridPicture
          diagram={diagram}
          teams={game.teams}
          ref={picture}
          marks={marks}
          role="application"
          aria-label="The mat. Arrow keys move the cursor, Enter picks a piece up and sets it down, and R turns it."
          tabIndex={0}
          {...handlers}
        >
          {cursor && (
            <path className={styles.cursor} d={pathOf(diagram, filledBy({ cell: cursor, large: held?.large }))} />
          )}
          {isAway && (
            <>
              <line className={drawing.trail} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
              <text className={drawing.label} x={to.x} y={to.y - 1}>
                {howFar(diagram, held.cell, cursor)}
              </text>
            </>
          )}
        </GridPicture>
      </div>
      <div className={`row ${styles.tools}`}>
        <p role="status">{status()}</p>
        {diagram.pieces.some(({ facing }) => facing !== undefined) && (
          <Facings diagram={diagram} piece={chosen} onFace={face} />
        )}
        <button aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)}>
          Zoom
        </button>
        {tools}
      </div>
      {width > NARROW_PITCH * height && (
        <div className={styles.roster} data-roster role="group" aria-label="Pick up a piece">
          {diagram.pieces.map((piece) => (
            <button
              key={piece.id}
              style={{ borderLeftColor: game.teams[piece.team].color }}
              aria-pressed={piece === held}
              disabled={!movePrompt || cellPrompt !== undefined}
              onClick={() => {
                pickUp(piece);
                picture.current?.focus();
              }}
            >
              {piece.name}
            </button>
          ))}
        </div>
      )}
      <ol className={styles.latest} aria-label="Latest steps">
        {game.playByPlay
          .filter((line) => line.status === 'stands')
          .slice(-LINES_SHOWN)
          .toReversed()
          .map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
      </ol>
    </div>
  );
}
