import type { ReactNode } from 'react';
import { BoardFrame, pixelUnder } from './BoardFrame';
import { drawScene, boardViewOf } from './draw-scene';
import { LINE_NAMES, LineHandle } from './LineHandle';
import { useBoardTaps, type TappableBoard } from './use-board-taps';
import { useCanvas } from './use-canvas';

export type { LiveBases, Tap } from './use-board-taps';

export type BoardViewProps = TappableBoard & {
  /** The camera's picture, when it is a still. A moving one goes in `children`, as an element that fills the frame. */
  readonly picture?: CanvasImageSource;
  readonly children?: ReactNode;
  /** Gives one of the marked lines a grip. */
  readonly drag?: { readonly line: keyof typeof LINE_NAMES; readonly onChange: (yard: number) => void };
};

/** The whole board: over the camera's picture as it was taken, or as a diagram where there is no camera. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { field, bases = [], marks = {}, picture, children, drag } = props;
  const view = boardViewOf(field);
  const { canvasProps, announcement, sceneNow } = useBoardTaps(props, view, (event) => pixelUnder(view, event));

  const canvas = useCanvas(
    (context, ratio) => {
      const scale = context.canvas.width / view.width;
      context.scale(scale, scale);
      if (picture) context.drawImage(picture, 0, 0, view.width, view.height);
      drawScene(context, sceneNow(), ratio / scale);
    },
    'get' in bases ? bases.subscribe : undefined,
  );

  const draggedYard = drag && marks[drag.line];
  return (
    <BoardFrame size={view}>
      {children}
      <canvas ref={canvas} {...canvasProps} />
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
      {announcement}
    </BoardFrame>
  );
}
