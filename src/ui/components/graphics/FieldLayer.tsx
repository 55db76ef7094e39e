import { useEffect, useRef, type ReactNode } from 'react';
import type { Coverage } from '../../platform/relay/coverage-store';
import { drawOnField } from './draw-on-field';
import { clearedContext, cropTo, screenSizeOf, wideCrop } from './fit';
import type { OverlayOptions } from './options';
import { inUnitsOf, platesOver } from './plates';
import { stageOnAir } from './side-camera';

type Props = { readonly coverage: Coverage; readonly options: OverlayOptions };

/** What is painted on the field itself, in the perspective of the camera on air. */
export function FieldLayer({ coverage: { news, frame }, options }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current!;
    let request = 0;
    let stage = stageOnAir(news.get().stage, options.camera);
    const paint = (): void => {
      request = 0;
      const { game } = news.get();
      const context = clearedContext(target, screenSizeOf(target));
      if (!game?.field || !stage) return;
      cropTo(context, wideCrop(stage.camera, target, options.fit));
      const plates = inUnitsOf(context, platesOver(target));
      drawOnField(context, { stage, game, action: frame.get().action, layers: options.layers, plates });
    };
    const schedule = (): void => void (request ||= requestAnimationFrame(paint));
    const resizing = new ResizeObserver(schedule);
    resizing.observe(target);
    document.fonts.addEventListener('loadingdone', schedule);
    const restage = (): void => {
      stage = stageOnAir(news.get().stage, options.camera);
      schedule();
    };
    const stops = [news.subscribe(restage), frame.subscribe(schedule)];
    return () => {
      for (const stop of stops) stop();
      resizing.disconnect();
      document.fonts.removeEventListener('loadingdone', schedule);
      cancelAnimationFrame(request);
    };
  }, [news, frame, options]);
  return <canvas ref={canvas} role="img" aria-label="Lines and marks on the field" />;
}
