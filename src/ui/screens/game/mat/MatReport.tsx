import { useState, type ReactNode } from 'react';
import type { Differences, SeenMove } from '../../../../engine/grid/reconcile';
import { sameCell, type Cell } from '../../../../geometry';
import type { GridDiagram, Team } from '../../../../rules/core';
import { cellName, howFar, TEAMS, type PieceMove } from '../../../../rules/grid/shared';
import { Choice, Message, Select } from '../../../components/controls';
import { HEX_SIDES } from '../../../components/grid/drawing';

export const movesOf = (seen: readonly SeenMove[]): PieceMove[] =>
  seen
    .filter(({ piece, cells: [cell], facing = piece.facing }) => !sameCell(cell, piece.cell) || facing !== piece.facing)
    .map(({ piece, cells: [cell], facing }) => ({ piece: piece.id, cell, facing }));

function inWords(
  diagram: GridDiagram,
  { piece, cell, facing = piece.facing }: SeenMove & { readonly cell: Cell },
): string {
  const [from, to] = [piece.cell, cell].map((each) => cellName(diagram, each));
  const way = from === to ? `stays on ${to}` : `${from} to ${to}: ${howFar(diagram, piece.cell, cell)}`;
  return facing === piece.facing ? way : `${way}, now facing ${HEX_SIDES[facing!]}`;
}

type AskProps = {
  readonly diagram: GridDiagram;
  readonly differences: Differences;
  /** Called with no moves to leave the diagram as it is. */
  readonly onSettle: (moves: readonly PieceMove[]) => void;
};

/** The moves that the camera is not sure of, to be put right and confirmed. */
export function SeenMoves({ diagram, differences, onSettle }: AskProps): ReactNode {
  const [rows, setRows] = useState(differences.moves);
  const [picked, setPicked] = useState<Readonly<Record<number, string>>>({});
  const settled = rows.map((row, at) => ({
    ...row,
    cells: row.cells.filter((cell) => row.cells.length === 1 || cellName(diagram, cell) === picked[at]),
  }));
  const rename = (at: number, id: string): void => {
    const piece = diagram.pieces.find((each) => each.id === id)!;
    setRows(
      rows.map((row, each) =>
        each === at ? { ...row, piece } : row.piece.id === id ? { ...row, piece: rows[at].piece } : row,
      ),
    );
  };
  const isAnswered = settled.every(({ cells }) => cells.length === 1);
  return (
    <>
      <div className="row">
        <h2 role="status">{isAnswered ? 'Is this who moved?' : 'On a border: which cell?'}</h2>
        <button className="primary" disabled={!isAnswered} onClick={() => onSettle(movesOf(settled))}>
          Enter the moves
        </button>
        <button onClick={() => onSettle([])}>Not a move</button>
      </div>
      {rows.map(({ piece, cells }, at) => {
        const names = cells.map((cell) => cellName(diagram, cell));
        const [cell] = settled[at].cells;
        return (
          <div key={at} className="row">
            <Select
              label={`Who is at ${names.join(' or ')}`}
              bare
              options={diagram.pieces.filter(({ team }) => team === piece.team).map(({ id, name }) => [id, name])}
              value={piece.id}
              onChange={(id) => rename(at, id)}
            />
            {names.length > 1 && (
              <Choice
                label="Its cell"
                options={names.map((name) => [name, name])}
                value={picked[at] ?? ''}
                onChange={(name) => setPicked({ ...picked, [at]: name })}
              />
            )}
            {cell && <span>{inWords(diagram, { ...settled[at], cell })}</span>}
          </div>
        );
      })}
    </>
  );
}

type NoticeProps = Omit<AskProps, 'onSettle'> & { readonly teams: readonly Team[]; readonly onTakeMat: () => void };

const listed = (items: readonly string[]): string =>
  items.length > 3 ? `${items.slice(0, 3).join(', ')} and ${items.length - 3} more` : items.join(', ');

/** Whatever else sets the mat apart from the diagram. */
export function MatNotices({
  diagram,
  teams,
  differences: { toSet, unseen, extra },
  onTakeMat,
}: NoticeProps): ReactNode {
  const takeMat = <button onClick={onTakeMat}>The mat is right</button>;
  return (
    <>
      {toSet.length > 0 && (
        <Message action={takeMat}>
          Set down on the mat: {listed(toSet.map(({ piece }) => `${piece.name} on ${cellName(diagram, piece.cell)}`))}.
        </Message>
      )}
      {unseen.length > 0 && (
        <Message tone="warning">Not seen, so left in place: {listed(unseen.map(({ name }) => name))}.</Message>
      )}
      {TEAMS.map((team) => {
        const over = extra.filter((each) => each.team === team).length;
        return (
          over > 0 && (
            <Message key={team} tone="warning">
              Too many players: {teams[team].name} seem to have {over} more on the pitch than are playing.
            </Message>
          )
        );
      })}
    </>
  );
}
