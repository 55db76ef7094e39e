import { memo, type ComponentProps, type ReactNode } from 'react';
import { centerOf, sideDegrees, type Cell } from '../../../geometry';
import type { GridDiagram, GridPiece, Ground, Team } from '../../../rules/core';
import { cellName, cellsOf, columnName, placeOf, rowName } from '../../../rules/grid/shared';
import { boxOf, inkOn, pathOf, counterPlace } from './drawing';
import styles from './grid-picture.module.css';

type Props = {
  readonly diagram: GridDiagram;
  readonly teams: readonly Team[];
  /** Drawn between the ground and the pieces. */
  readonly marks?: ReactNode;
} & ComponentProps<'svg'>;

function Cells({ teams, ...ground }: Ground & Pick<Props, 'teams'>): ReactNode {
  const { x: left, y: top } = boxOf(ground);
  const rows = new Map(cellsOf(ground).map((cell) => [rowName(ground, cell), cell]));
  const topRow = Math.min(...[...rows.values()].map(([, row]) => row));
  // Hexes zigzag, so each column is named over its top cell.
  const columns = new Map<number, Cell>();
  for (const cell of cellsOf(ground)) {
    if (cell[1] === topRow || !columns.has(columnName(ground, cell))) columns.set(columnName(ground, cell), cell);
  }
  return (
    <>
      {ground.zones.map(({ paint, team, cells }, at) => (
        <path
          key={at}
          className={styles.zone}
          data-paint={paint}
          d={pathOf(ground, cells)}
          fill={team === undefined ? undefined : teams[team].color}
        />
      ))}
      <g className={styles.names}>
        {/* By the printed grid, since a row may end in a zone that lies off it. */}
        {[...rows].map(([name, cell]) => (
          <text key={name} x={left + 0.4} y={centerOf(ground.shape, cell).y}>
            {name}
          </text>
        ))}
        {[...columns].map(([name, cell]) => (
          <text key={name} x={placeOf(ground, cell).x} y={top + 0.4}>
            {name}
          </text>
        ))}
      </g>
    </>
  );
}

const KeptCells = memo(Cells);

/** The second team's counters are eight-sided, so that color is not all that tells the teams apart. */
const OCTAGON = 'M-.18-.43H.18L.43-.18V.18L.18.43H-.18L-.43.18V-.18Z';
const CIRCLE = 'M-.43 0a.43.43 0 1 0 .86 0a.43.43 0 1 0-.86 0';

function Counter({
  diagram,
  teams,
  piece,
}: Pick<Props, 'diagram' | 'teams'> & { readonly piece: GridPiece }): ReactNode {
  const { x, y } = counterPlace(diagram, piece);
  const { color } = teams[piece.team];
  return (
    <g
      className={styles.piece}
      data-piece={piece.id}
      data-cell={cellName(diagram, piece.cell)}
      style={{ transform: `translate(${x}px, ${y}px) scale(${piece.large ? 2 : 1})` }}
    >
      {diagram.ball?.holder === piece.id && <circle className={styles.holder} r={0.54} />}
      {piece.faulty && <circle className={styles.fault} r={0.6} />}
      {piece.facing !== undefined && (
        <path
          className={styles.nose}
          d="M.3-.26L.62 0L.3.26Z"
          transform={`rotate(${piece.facing * sideDegrees(diagram.shape)})`}
        />
      )}
      <path className={styles.counter} d={piece.team === 0 ? CIRCLE : OCTAGON} fill={color} />
      <text fill={inkOn(color)}>{piece.badge}</text>
      {piece.cautioned && <rect className={styles.card} x={-0.5} y={-0.56} width={0.26} height={0.36} />}
    </g>
  );
}

function Ball({ diagram }: Pick<Props, 'diagram'>): ReactNode {
  const { ball, pieces, shape } = diagram;
  if (!ball) return null;
  const holder = pieces.find(({ id }) => id === ball.holder);
  const { x, y } = holder ? counterPlace(diagram, holder) : placeOf(diagram, ball.cell);
  const from = ball.from && placeOf(diagram, ball.from);
  const aside = pieces.some(({ cell }) => String(cell) === String(ball.cell)) ? 0.36 : 0;
  return (
    <>
      {from && <line className={styles.trail} x1={from.x} y1={from.y} x2={x} y2={y} />}
      <g className={styles.ball} style={{ transform: `translate(${x + aside}px, ${y + aside}px) rotate(-35deg)` }}>
        <ellipse rx={shape === 'hex' ? 0.3 : 0.22} ry={shape === 'hex' ? 0.19 : 0.22} />
        <path d="M-.12 0H.12M-.06-.06V.06M.06-.06V.06" />
      </g>
    </>
  );
}

/** A game on a battle mat, as large as its box allows. It only draws: the table and the overlay both use it. */
export default function GridPicture({ diagram, teams, marks, children, ...svg }: Props): ReactNode {
  const { x, y, width, height } = boxOf(diagram);
  const { shape, zones, step } = diagram;
  return (
    <svg
      role="img"
      aria-label="The game on the mat"
      {...svg}
      className={styles.picture}
      viewBox={`${x} ${y} ${width} ${height}`}
    >
      <KeptCells shape={shape} zones={zones} step={step} teams={teams} />
      {diagram.markings.map(({ paint, from, to, label }, at) => (
        <g key={at} className={styles.marking} data-paint={paint}>
          <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
          {label && (
            <text x={to.x} y={to.y + 0.4}>
              {label}
            </text>
          )}
        </g>
      ))}
      {marks}
      {diagram.pieces.map((piece) => (
        <Counter key={piece.id} diagram={diagram} teams={teams} piece={piece} />
      ))}
      <Ball diagram={diagram} />
      {diagram.numbered?.map((cell, at) => (
        <text key={at} className={styles.label} {...placeOf(diagram, cell)}>
          {at + 1}
        </text>
      ))}
      {children}
    </svg>
  );
}
