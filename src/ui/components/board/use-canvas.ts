import { useEffect, useRef, type RefObject } from 'react';

/** `ratio` is the canvas's pixels in one CSS pixel. */
type Paint = (context: CanvasRenderingContext2D, ratio: number) => void;

/** Keeps a canvas painted at the screen's resolution: after each render, on resizing, and whenever `watch` says. */
export function useCanvas(
  paint: Paint,
  watch?: (repaint: () => void) => () => void,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestPaint = useRef(paint);
  const repaint = useRef(() => {});

  useEffect(() => {
    const target = canvas.current!;
    let request = 0;
    let cssWidth = 0;
    let cssHeight = 0;
    const paintNow = (): void => {
      request = 0;
      const ratio = Math.min(devicePixelRatio, 2);
      const width = Math.round(cssWidth * ratio);
      const height = Math.round(cssHeight * ratio);
      if (width === 0 || height === 0) return;
      if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
      const context = target.getContext('2d')!;
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      latestPaint.current(context, ratio);
    };
    const schedule = (): void => void (request ||= requestAnimationFrame(paintNow));
    repaint.current = schedule;
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      cssWidth = contentRect.width;
      cssHeight = contentRect.height;
      schedule();
    });
    resizing.observe(target);
    void document.fonts.ready.then(schedule);
    const stopWatching = watch?.(schedule);
    return () => {
      stopWatching?.();
      resizing.disconnect();
      cancelAnimationFrame(request);
    };
  }, [watch]);

  useEffect(() => {
    latestPaint.current = paint;
    repaint.current();
  });
  return canvas;
}
