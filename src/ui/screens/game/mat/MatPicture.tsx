import { useMemo, type ReactNode } from 'react';
import { ontoMat, type Placement } from '../../../../engine/grid/placement';
import type { Differences } from '../../../../engine/grid/reconcile';
import { distance, type PictureSize, type Pixel, type Point } from '../../../../geometry';
import type { GridDiagram, Team } from '../../../../rules/core';
import { placeOf } from '../../../../rules/grid/shared';
import { pixelOnMat } from '../../../../vision/grid/mat';
import { BoardFrame, pixelUnder } from '../../../components/board/BoardFrame';
import { pathOf } from '../../../components/grid/drawing';
import { FeedPicture } from '../../../session/live-view/FeedPicture';
import board from '../../../components/board/board.module.css';
import styles from './mat.module.css';

type Props = {
  readonly size: PictureSize;
  readonly diagram: GridDiagram;
  readonly teams: readonly Team[];
  readonly placement?: Placement;
  readonly differences?: Differences;
  readonly taps: readonly Pixel[];
  readonly onTap?: (pixel: Pixel) => void;
};

function inPicture(placement: Placement, point: Point): Point {
  const [x, y] = pixelOnMat(placement.mat, ontoMat(placement, point));
  return { x, y };
}

function Pitch({
  diagram,
  teams,
  placement,
  differences,
}: Omit<Props, 'size' | 'taps'> & { readonly placement: Placement }): ReactNode {
  const { shape, zones, step } = diagram;
  const paths = useMemo(
    () => zones.map(({ cells }) => pathOf({ shape, zones, step }, cells, (point) => inPicture(placement, point))),
    [shape, zones, step, placement],
  );
  const [origin, beside] = [0, 1].map((x) => inPicture(placement, { x, y: 0 }));
  const radius = distance(beside, origin) / 2;
  const strays = [...(differences?.moves ?? []), ...(differences?.toSet ?? [])];
  return (
    <>
      {zones.map(
        ({ paint, team }, at) =>
          paint !== 'outside' && (
            <path
              key={at}
              className={styles.cells}
              d={paths[at]}
              fill={team === undefined ? (paint === 'hazard' ? '#000' : 'none') : teams[team].color}
            />
          ),
      )}
      {differences &&
        diagram.pieces.map((piece) => {
          const { x, y } = inPicture(placement, placeOf(diagram, piece.cell, piece.large));
          const seenAt = strays.find((each) => each.piece.id === piece.id)?.sighting.pixel;
          return (
            <g key={piece.id} stroke={teams[piece.team].color}>
              {seenAt && (
                <line className={styles.ring} x1={x} y1={y} x2={seenAt[0]} y2={seenAt[1]} strokeDasharray="6 4" />
              )}
              <circle className={styles.ring} cx={x} cy={y} r={radius * (piece.large ? 2.1 : 1.1)} />
              <text className={styles.label} x={x} y={y - radius} fontSize={1.3 * radius}>
                {piece.badge}
              </text>
            </g>
          );
        })}
    </>
  );
}

/** The camera's picture, with the pitch and the game's pieces drawn where they belong on the mat. */
export function MatPicture({ size, taps, onTap, placement, ...pitch }: Props): ReactNode {
  const labelPx = size.width / 28;
  return (
    <div className={styles.picture}>
      <BoardFrame size={size}>
        <FeedPicture />
        <svg
          role="img"
          aria-label="The mat as the camera sees it"
          className={onTap && board.tappable}
          viewBox={`0 0 ${size.width} ${size.height}`}
          onClick={(event) => onTap?.(pixelUnder(size, event))}
        >
          {placement && <Pitch {...pitch} placement={placement} />}
          <polygon className={styles.block} points={taps.join(' ')} />
          {taps.map(([x, y], at) => (
            <g key={at}>
              <circle className={styles.tap} cx={x} cy={y} r={size.width / 200} />
              <text
                className={styles.label}
                x={x}
                y={y + (y < size.height / 2 ? 1.1 : -0.4) * labelPx}
                fontSize={labelPx}
              >
                {at + 1}
              </text>
            </g>
          ))}
        </svg>
      </BoardFrame>
    </div>
  );
}
