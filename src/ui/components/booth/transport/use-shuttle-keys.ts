import { useEffect, useRef } from 'react';
import type { Reel } from './reel';

const FASTEST = 4;
const LONG_STEP = 10;

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Controls that have a use of their own for the key. One that has the focus only because it was clicked has none. */
function keeps(event: KeyboardEvent, wasClicked: boolean): boolean {
  const { key } = event;
  const within = (selector: string): boolean => isWithin(event, selector);
  if (within('dialog, textarea, input:not([type=range], [type=radio], [type=checkbox])')) return true;
  if (wasClicked) return false;
  if (within('select')) return !/^(Arrow(Left|Right)|[,.[\]])$/.test(key);
  if (key === ' ') return within('button, summary, [type=radio], [type=checkbox]');
  return /^(Arrow|Home|End)/.test(key) && within('input:not([type=checkbox]), [role=application], [role=slider]');
}

/** The keys of an editing desk. `stops` are the times of events, and `speed` is what Space and a first J or L give. */
export function useShuttleKeys(reel: Reel, stops: readonly number[], speed: number): void {
  const wasClicked = useRef(false);
  useEffect(() => {
    function shuttle(direction: 1 | -1): void {
      const along = direction * reel.state.get().rate;
      reel.play(direction * (along > 0 ? Math.min(2 * along, FASTEST) : speed));
    }
    function press(event: KeyboardEvent): void {
      const frames = event.shiftKey ? LONG_STEP : 1;
      const actions: Record<string, () => void> = {
        arrowleft: () => reel.step(-frames),
        arrowright: () => reel.step(frames),
        ',': () => reel.step(-1),
        '.': () => reel.step(1),
        '[': () => reel.jump(stops, -1),
        ']': () => reel.jump(stops, 1),
        home: () => reel.seek(0),
        end: () => reel.seek(Infinity),
        j: () => shuttle(-1),
        k: () => reel.pause(),
        l: () => shuttle(1),
        ' ': () => (reel.state.get().rate ? reel.pause() : reel.play(speed)),
      };
      const key = event.key.toLowerCase();
      // Many keyboards need AltGr, which reads as Control and Alt, for the brackets.
      const isShortcut = event.metaKey || (/^[^[\]]/.test(key) && (event.ctrlKey || event.altKey));
      if (key === 'tab') wasClicked.current = false;
      if (isShortcut || keeps(event, wasClicked.current)) return;
      // A slip from the step keys must not change who had the ball.
      if (/^arrow(up|down)$/.test(key) && isWithin(event, 'select, [type=radio]') && wasClicked.current)
        event.preventDefault();
      if (!Object.hasOwn(actions, key)) return;
      event.preventDefault();
      event.stopPropagation();
      actions[key]();
    }
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    addEventListener('keydown', press, first);
    addEventListener('pointerdown', () => (wasClicked.current = true), first);
    return () => listening.abort();
  }, [reel, stops, speed]);
}
