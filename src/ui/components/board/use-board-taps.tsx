import { useState, type ComponentProps, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { yardAt, type Pixel, type Point } from '../../../geometry';
import type { Player } from '../../../rules/core';
import { inKeyOrder, playerAt } from './pick-player';
import { yardNumber, type BoardScene, type DrawnField, type Marks } from './scene';
import type { View } from './view';
import styles from './board.module.css';

/** Players that move every frame, and so stay out of React. `subscribe` must keep its identity. */
export type LiveBases = { get(): readonly Player[]; subscribe(changed: () => void): () => void };

/** `pixel` is in the camera's picture, or in the diagram. */
export type Tap = { readonly point: Point; readonly pixel: Pixel; readonly yard: number; readonly player?: Player };

export type TappableBoard = {
  readonly field: DrawnField;
  readonly bases?: readonly Player[] | LiveBases;
  readonly marks?: Marks;
  /** What the board shows or asks for, for those who cannot see it. */
  readonly label?: string;
  /** With the keyboard, arrows step through the players and Enter taps one. */
  readonly onTap?: (tap: Tap) => void;
};

type BoardTaps = {
  readonly canvasProps: ComponentProps<'canvas'>;
  /** Says which player the keyboard is on. */
  readonly announcement: ReactNode;
  /** With that player ringed. */
  sceneNow(): BoardScene;
};

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Taps and keys on a board's canvas. `pixelUnder` gives the place of a click in `view`. */
export function useBoardTaps(board: TappableBoard, view: View, pixelUnder: (event: MouseEvent) => Pixel): BoardTaps {
  const { field, bases = [], marks = {}, label = 'The board', onTap } = board;
  const players = (): readonly Player[] => ('get' in bases ? bases.get() : bases);
  const [cursor, setCursor] = useState<{ id: string; words: string }>();

  const tap = (pixel: Pixel, player?: Player): void => {
    const point = view.pointAt(pixel);
    onTap?.({ point, pixel, yard: yardAt(field.board, point.x), player });
  };
  const click = (event: MouseEvent): void => {
    const pixel = pixelUnder(event);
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

  const rings = [...(marks.rings ?? []), ...(cursor ? [{ id: cursor.id, tone: 'picked' as const }] : [])];
  return {
    sceneNow: () => ({ field, bases: players(), marks: { ...marks, rings } }),
    canvasProps: onTap
      ? {
          className: styles.tappable,
          role: 'application',
          'aria-label': `${label}. Arrow keys step through the players, and Enter picks one.`,
          tabIndex: 0,
          onClick: click,
          onKeyDown: press,
          onBlur: () => setCursor(undefined),
        }
      : { role: 'img', 'aria-label': label },
    announcement: (
      <span className="visually-hidden" aria-live="polite">
        {cursor?.words}
      </span>
    ),
  };
}
