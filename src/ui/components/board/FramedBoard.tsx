import {
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { PictureSize, Pixel } from '../../../geometry';
import { createSignal, createStore, useStore, type Store } from '../../platform/state';
import { pixelUnder } from './BoardFrame';
import type { BoardViewProps } from './BoardView';
import { TagPlacer } from './clear-tags';
import { drawFramed } from './draw-framed';
import { Framer, type Brief } from './framer';
import { LINE_NAMES, LineHandle } from './LineHandle';
import { prefersStillness } from './reduced-motion';
import { cssTransformOf, framedView, planOf, type FramedView } from './straighten';
import { subjectOf } from './subject';
import { useBoardTaps } from './use-board-taps';
import { useCanvas } from './use-canvas';
import styles from './board.module.css';

export type Framing = Pick<Brief, 'pace' | 'cue'> & { readonly followedId?: string };

export type FramedBoardProps = BoardViewProps & { readonly framing: Framing };

type Shown = Store<{ readonly view?: FramedView }>;

/** In base lengths. */
const SLACK = 0.4;
const WHOLE_FIELD_BUTTON = { x: 34, y: 32, width: 68, height: 64 };

function Still({ picture, size }: { readonly picture: CanvasImageSource; readonly size: PictureSize }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = size;
  useEffect(() => canvas.current!.getContext('2d')!.drawImage(picture, 0, 0, width, height), [picture, width, height]);
  return <canvas ref={canvas} width={width} height={height} aria-hidden />;
}

/** Apart from the board, since it alone is rendered again as the frame moves. */
function Grip({ shown, field, marks, drag }: BoardViewProps & { readonly shown: Shown }): ReactNode {
  const { view } = useStore(shown);
  const yard = drag && marks?.[drag.line];
  if (!view || !drag || yard === undefined) return null;
  return (
    <LineHandle
      label={LINE_NAMES[drag.line]}
      yard={yard}
      board={field.board}
      view={view}
      pixelUnder={(event) => pixelUnder(view, event)}
      onChange={drag.onChange}
    />
  );
}

/** The board in a game: straightened, filling its parent, and closed in on what matters. */
export function FramedBoard({ framing, ...props }: FramedBoardProps): ReactNode {
  const { field, bases = [], picture, children, drag } = props;
  const { board, base, camera } = field;
  const plan = useMemo(() => planOf({ board, base, camera }), [board, base, camera]);
  const [isWhole, setWhole] = useState(false);
  const [{ framer, placer, shown, due }] = useState(() => ({
    framer: new Framer(!prefersStillness()),
    placer: new TagPlacer(),
    shown: createStore({}) as Shown,
    due: createSignal<void>(),
  }));
  const frame = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  // Offsets hold on a screen that is turned for the other side of the table.
  const sourcePixelOf = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): Pixel =>
    shown.get().view?.sourcePixelAt([offsetX, offsetY]) ?? [NaN, NaN];
  const { canvasProps, announcement, sceneNow } = useBoardTaps(props, plan.source, sourcePixelOf);

  const subscribe = 'get' in bases ? bases.subscribe : undefined;
  const watch = useCallback(
    (repaint: () => void) => {
      const stops = [due.on(repaint), subscribe?.(repaint)];
      return () => stops.forEach((stop) => stop?.());
    },
    [due, subscribe],
  );
  const canvas = useCanvas((context, ratio) => {
    const size = { width: context.canvas.width / ratio, height: context.canvas.height / ratio };
    const scene = sceneNow();
    const { shot, againInMs } = framer.frame(
      {
        subject: isWhole ? plan.extent : subjectOf(plan, scene, framing.followedId),
        extent: plan.extent,
        size,
        slackMm: SLACK * base.lengthMm,
        pace: framing.pace,
        cue: `${framing.cue} ${isWhole}`,
      },
      performance.now(),
    );
    const view = framedView(plan, shot, size);
    shown.update({ view });
    frame.current?.style.setProperty('--framing', cssTransformOf(view));
    frame.current?.toggleAttribute('data-settled', againInMs === undefined);
    clearTimeout(timer.current);
    if (againInMs !== undefined) timer.current = setTimeout(due.emit, againInMs);
    context.scale(ratio, ratio);
    drawFramed(context, view, scene, placer, [WHOLE_FIELD_BUTTON]);
  }, watch);

  function point({ buttons, type }: PointerEvent): void {
    framer.point(performance.now(), buttons !== 0 && type !== 'pointerleave');
    if (type !== 'pointermove') due.emit();
  }

  const { width, height } = plan.source;
  return (
    <div
      ref={frame}
      className={`${styles.board} ${styles.framed}`}
      data-board={height > width ? 'tall' : 'wide'}
      data-framed
      style={{ '--source-width': `${width}px`, '--source-height': `${height}px` } as CSSProperties}
      onPointerDown={point}
      onPointerMove={point}
      onPointerUp={point}
      onPointerLeave={point}
    >
      {picture ? <Still picture={picture} size={plan.source} /> : children}
      <canvas ref={canvas} {...canvasProps} />
      {drag && <Grip {...props} shown={shown} />}
      <button className={styles.wholeField} aria-pressed={isWhole} data-repeats onClick={() => setWhole(!isWhole)}>
        Whole field
      </button>
      {announcement}
    </div>
  );
}
