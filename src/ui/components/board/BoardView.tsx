import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { yardAt, type Pixel, type Point } from '../../../geometry';
import type { Player } from '../../../rules/core';
import { BoardFrame, pixelUnder } from './BoardFrame';
import { drawScene, boardViewOf } from './draw-scene';
import { LineHandle } from './LineHandle';
import { inKeyOrder, playerAt } from './pick-player';
import { yardNumber, type DrawnField, type Marks } from './scene';
import { useCanvas } from './use-canvas';
import styles from './board.module.css';

/** Players that move every frame, and so stay out of React. `subscribe` must keep its identity. */
export type LiveBases = { get(): readonly Player[]; subscribe(changed: () => void): () => void };

/** `pixel` is in the camera's picture, or in the diagram. */
export type Tap = { readonly point: Point; readonly pixel: Pixel; readonly yard: number; readonly player?: Player };

export type BoardViewProps = {
  readonly field: DrawnField;
  readonly bases?: readonly Player[] | LiveBases;
  readonly marks?: Marks;
  /** The camera's picture, when it is a still. A moving one goes in `children`, as an element that fills the frame. */
  readonly picture?: CanvasImageSource;
  readonly children?: ReactNode;
  /** What the board shows or asks for, for those who cannot see it. */
  readonly label?: string;
  /** With the keyboard, arrows step through the players and Enter taps one. */
  readonly onTap?: (tap: Tap) => void;
  /** Gives one of the marked lines a grip. */
  readonly drag?: { readonly line: keyof typeof LINE_NAMES; readonly onChange: (yard: number) => void };
};

const LINE_NAMES = { scrimmageYard: 'Line of scrimmage', spotYard: 'Spot of the ball' } as const;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The board as every screen shows it: over the camera's picture, or as a diagram where there is no camera. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { field, bases = [], marks = {}, picture, children, label = 'The board', onTap, drag } = props;
  const view = boardViewOf(field);
  const players = (): readonly Player[] => ('get' in bases ? bases.get() : bases);
  const [cursor, setCursor] = useState<{ id: string; words: string }>();

  const canvas = useCanvas(
    (context, ratio) => {
      const scale = context.canvas.width / view.width;
      context.scale(scale, scale);
      if (picture) context.drawImage(picture, 0, 0, view.width, view.height);
      const rings = [...(marks.rings ?? []), ...(cursor ? [{ id: cursor.id, tone: 'picked' as const }] : [])];
      drawScene(context, { field, bases: players(), marks: { ...marks, rings } }, ratio / scale);
    },
    'get' in bases ? bases.subscribe : undefined,
  );

  const tap = (pixel: Pixel, player?: Player): void => {
    const point = view.pointAt(pixel);
    onTap?.({ point, pixel, yard: yardAt(field.board, point.x), player });
  };
  const click = (event: MouseEvent): void => {
    const pixel = pixelUnder(view, event);
    setCursor(undefined);
    tap(pixel, playerAt(view, field, players(), pixel));
  };
  const press = (event: KeyboardEvent): void => {
    const order = inKeyOrder(players());
    const at = order.findIndex(({ id }) => id === cursor?.id);
    if (event.key === 'Enter' && at >= 0) tap(view.pixelOf(order[at], field.base.heightMm), order[at]);
    else if (Object.hasOwn(KEY_STEPS, event.key) && order.length > 0) {
      const next = at < 0 ? 0 : (at + KEY_STEPS[event.key] + order.length) % order.length;
      const { id, side, role, x } = order[next];
      const yard = Math.round(yardNumber(yardAt(field.board, x)));
      setCursor({ id, words: `Player ${next + 1}: ${role ?? side}, at the ${yard}` });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const draggedYard = drag && marks[drag.line];
  return (
    <BoardFrame size={view}>
      {children}
      {onTap ? (
        <canvas
          ref={canvas}
          className={styles.tappable}
          role="application"
          aria-label={`${label}. Arrow keys step through the players, and Enter picks one.`}
          tabIndex={0}
          onClick={click}
          onKeyDown={press}
          onBlur={() => setCursor(undefined)}
        />
      ) : (
        <canvas ref={canvas} role="img" aria-label={label} />
      )}
      {drag && draggedYard !== undefined && (
        <LineHandle
          label={LINE_NAMES[drag.line]}
          yard={draggedYard}
          board={field.board}
          view={view}
          pixelUnder={(event) => pixelUnder(view, event)}
          onChange={drag.onChange}
        />
      )}
      <span className="visually-hidden" aria-live="polite">
        {cursor?.words}
      </span>
    </BoardFrame>
  );
}
