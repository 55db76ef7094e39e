import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import type { TelecastCall } from '../../../engine/relay/telecast';
import type { PictureSize } from '../../../geometry';
import type { OverlayOptions } from '../../components/graphics/options';
import { SHAPES } from '../../platform/video-store/format';
import { download } from '../../platform/browser/download';
import { keepAwake } from '../../platform/browser/use-wake-lock';
import { messageOf } from '../../platform/state';
import type { Director } from './director';

type Status = { readonly sinceMs?: number; readonly saved?: string; readonly fault?: string };

export type Recording = Status & {
  /** While it records: the size to paint at, whatever the window's. */
  readonly size?: PictureSize;
  toggle(): void;
  announce(call: TelecastCall | undefined): void;
};

/** The program's recording of itself. Leaving the page ends it, and saves it. */
export function useRecording(
  director: Director,
  canvas: RefObject<HTMLCanvasElement | null>,
  options: OverlayOptions,
): Recording {
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController>(undefined);
  const call = useRef<TelecastCall>(undefined);
  useEffect(() => () => running.current?.abort(), [director]);

  async function toggle(): Promise<void> {
    if (running.current) return running.current.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const picture = canvas.current!;
    const letSleep = keepAwake();
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    setStatus({ sinceMs: performance.now() });
    try {
      const { record } = await import('./record');
      const file = await record(director, () => ({ picture, options, call: call.current }), signal);
      download(file.name, file);
      setStatus({ saved: file.name });
    } catch (error) {
      setStatus({ fault: `The recording stopped. ${messageOf(error)} Whatever was recorded is under Game film.` });
    }
    running.current.abort();
    running.current = undefined;
    letSleep();
  }

  return {
    ...status,
    size: status.sinceMs === undefined ? undefined : SHAPES.wide,
    toggle: () => void toggle(),
    announce: useCallback((announced) => void (call.current = announced), []),
  };
}
