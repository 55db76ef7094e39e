import { useEffect, useRef, useState, type RefObject } from 'react';
import { clickerKeyOf, type ClickerKey } from '../../platform/settings/clicker-keys';
import { hush, say } from '../../platform/sound/speech';
import { sentences } from './wording';

const stepsIn = (panel: HTMLElement): HTMLElement[] => [
  ...panel.querySelectorAll<HTMLElement>('[data-step]:not(:disabled)'),
];
const pressable = (panel: HTMLElement, key: ClickerKey): HTMLElement | null =>
  panel.querySelector(`[data-key="${key}"]:not(:disabled)`);
const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement &&
  target.matches('input:not([type=range], [type=checkbox]), textarea, select, dialog *');

function meaningOf(event: KeyboardEvent, handsOff: boolean): ClickerKey | undefined {
  if (isTyping(event)) return undefined;
  if (event.ctrlKey || event.metaKey || event.altKey) return event.key === 'z' && !event.shiftKey ? 'undo' : undefined;
  return handsOff ? clickerKeyOf(event.key) : undefined;
}

/** Shorter than a screen's guard against double taps: a practiced thumb does take steps in quick succession. */
const DOUBLE_PRESS_MS = 250;

/** Outlives a screen, since the first press brings the next one. */
let lastPress: { readonly key: ClickerKey; readonly atMs: number } | undefined;

/** Calls `press` for a clicker's keys in hands-off mode, and for Ctrl+Z in any. Returns the function that stops. */
export function hearKeys(handsOff: boolean, press: (key: ClickerKey) => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const key = meaningOf(event, handsOff);
    if (!key) return;
    event.preventDefault();
    const isAgain = event.repeat || (key === lastPress?.key && event.timeStamp - lastPress.atMs < DOUBLE_PRESS_MS);
    // A key that is held down or pressed twice may run a spot along, but must not take one step after another.
    if (isAgain && key !== 'next' && key !== 'previous') return;
    lastPress = { key, atMs: event.timeStamp };
    press(key);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

/**
 * Keeps a cursor on the first step of each new screen, so that Enter always takes the obvious one, and in hands-off mode
 * moves it by a clicker's keys. It then speaks each `data-cue` and the cursor's step, as they appear or change. While
 * something is marked `data-awaited`, the board has the next move and no step is proposed. Returns the cursor's position.
 */
export function useKeys(panel: RefObject<HTMLElement | null>, handsOff: boolean, screenKey: string): string {
  const [position, setPosition] = useState('');
  const cursor = useRef<HTMLElement>(undefined);

  useEffect(() => {
    const root = panel.current!;
    let said: readonly string[] = [];
    let awaited: string | undefined;

    function pointAt(step: HTMLElement | undefined): void {
      const steps = stepsIn(root);
      cursor.current?.removeAttribute('data-cursor');
      cursor.current = step;
      step?.setAttribute('data-cursor', '');
      setPosition(step ? `${steps.indexOf(step) + 1} of ${steps.length}` : 'Next for other steps');
      const focused = document.activeElement;
      const isFocusFree = focused === document.body || (root.contains(focused) && !focused?.matches('input'));
      if (handsOff ? !focused?.closest('dialog') : isFocusFree) step?.focus({ preventScroll: true });
    }

    const cues = (): string[] =>
      [...root.querySelectorAll<HTMLElement>('[data-cue]')].map(({ dataset }) => dataset.cue!);
    const stepWords = (): string => cursor.current?.dataset.spoken ?? cursor.current?.dataset.step ?? '';

    function narrate(): void {
      const words = [...cues(), stepWords()];
      if (handsOff) say(sentences(words.filter((each) => !said.includes(each))), { after: true });
      said = words;
    }

    function follow(): void {
      const before = awaited;
      awaited = root.querySelector<HTMLElement>('[data-awaited]')?.dataset.awaited;
      const isLost = cursor.current ? !cursor.current.isConnected : awaited === undefined;
      if (isLost || awaited !== before) pointAt(awaited === undefined ? stepsIn(root)[0] : undefined);
      narrate();
    }

    function press(key: ClickerKey): void {
      const own = pressable(root, key) ?? (key === 'confirm' ? cursor.current : undefined);
      if (handsOff) hush();
      if (own) return own.click();
      if (key === 'undo') return void (handsOff && say('There is nothing to undo.'));
      if (key === 'confirm') said = [];
      else {
        const steps = stepsIn(root);
        const at = steps.indexOf(cursor.current!);
        pointAt(steps.at((key === 'next' ? at + 1 : Math.max(0, at) - 1) % steps.length));
        said = cues();
      }
      narrate();
    }

    pointAt(undefined);
    follow();
    const watcher = new MutationObserver(follow);
    watcher.observe(root, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-cue', 'data-step', 'data-awaited'],
    });
    const stopHearing = hearKeys(handsOff, press);
    return () => {
      watcher.disconnect();
      stopHearing();
    };
  }, [panel, handsOff, screenKey]);

  return position;
}
