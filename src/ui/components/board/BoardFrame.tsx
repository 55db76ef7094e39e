import type { CSSProperties, ReactNode } from 'react';
import type { PictureSize, Pixel } from '../../../geometry';
import styles from './board.module.css';

type Props = { readonly size: PictureSize; readonly children: ReactNode };

/** A box of a picture's shape, as large as fits. Set `--board-height` on a parent to change its greatest height. */
export const BoardFrame = ({ size, children }: Props): ReactNode => (
  <div
    className={styles.board}
    data-board={size.height > size.width ? 'tall' : 'wide'}
    style={{ '--aspect': size.width / size.height } as CSSProperties}
  >
    {children}
  </div>
);

/** The pixel of the picture under a pointer, for an event on anything inside a frame. */
export function pixelUnder(
  size: PictureSize,
  event: { currentTarget: Element; clientX: number; clientY: number },
): Pixel {
  const { left, top, width, height } = event.currentTarget.closest('[data-board]')!.getBoundingClientRect();
  return [((event.clientX - left) * size.width) / width - 0.5, ((event.clientY - top) * size.height) / height - 0.5];
}
