import { useEffect, useRef, useState, type RefObject } from 'react';
import { clickerKeyOf, type ClickerKey } from '../../platform/settings/clicker-keys';
import { say } from '../../platform/sound/speech';

const stepsIn = (panel: HTMLElement): HTMLElement[] => [
  ...panel.querySelectorAll<HTMLElement>('[data-step]:not(:disabled)'),
];
const pressable = (panel: HTMLElement, key: ClickerKey): HTMLElement | null =>
  panel.querySelector(`[data-key="${key}"]:not(:disabled)`);
const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement &&
  target.matches('input:not([type=range], [type=checkbox]), textarea, select, dialog *');

/**
 * Keeps a cursor on the first step of each new screen, so that Enter always takes the obvious one, and in hands-off mode
 * moves it by a clicker's keys. Returns its position in words.
 */
export function useKeys(panel: RefObject<HTMLElement | null>, handsOff: boolean, screenKey: string): string {
  const [position, setPosition] = useState('');
  const cursor = useRef<HTMLElement>(undefined);

  useEffect(() => {
    const root = panel.current!;
    const pointAt = (step: HTMLElement | undefined): void => {
      const steps = stepsIn(root);
      cursor.current?.removeAttribute('data-cursor');
      cursor.current = step;
      step?.setAttribute('data-cursor', '');
      setPosition(step ? `${steps.indexOf(step) + 1} of ${steps.length}` : '');
      const focused = document.activeElement;
      const isFocusFree = focused === document.body || (root.contains(focused) && !focused?.matches('input'));
      if (handsOff ? !focused?.closest('dialog') : isFocusFree) step?.focus({ preventScroll: true });
    };

    function press(key: ClickerKey): void {
      const steps = stepsIn(root);
      const own = pressable(root, key);
      if (own) {
        own.click();
        // React has drawn a click's change before a later task runs.
        if (key !== 'undo')
          setTimeout(() => say(root.querySelector<HTMLElement>('[data-reading]')?.dataset.reading ?? ''));
      } else if (key === 'confirm') cursor.current?.click();
      else if (key !== 'undo') {
        pointAt(steps.at((steps.indexOf(cursor.current!) + (key === 'next' ? 1 : -1)) % steps.length));
        say(cursor.current?.dataset.step ?? '');
      }
    }

    function onKey(event: KeyboardEvent): void {
      if (isTyping(event)) return;
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const key = isChord
        ? event.key === 'z' && !event.shiftKey
          ? 'undo'
          : undefined
        : handsOff
          ? clickerKeyOf(event.key)
          : undefined;
      if (!key) return;
      event.preventDefault();
      // A key that is held down may run a spot along, but must not take one step after another.
      if (!event.repeat || key === 'next' || key === 'previous') press(key);
    }

    const restart = (): void => {
      pointAt(stepsIn(root)[0]);
      if (handsOff) say(cursor.current?.dataset.step ?? '', { after: true });
    };
    const watcher = new MutationObserver(() => cursor.current?.isConnected || restart());
    restart();
    watcher.observe(root, { childList: true, subtree: true });
    addEventListener('keydown', onKey);
    return () => {
      watcher.disconnect();
      removeEventListener('keydown', onKey);
    };
  }, [panel, handsOff, screenKey]);

  return position;
}
