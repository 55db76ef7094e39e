import { prefer, preferences } from './preferences';

export type ClickerKey = 'next' | 'previous' | 'confirm' | 'undo';

// What presentation clickers and page turners send: "start the show" is F5, and "blank the screen" is B or a period.
const USUAL: Readonly<Record<ClickerKey, readonly string[]>> = {
  next: ['PageDown', 'ArrowRight', 'ArrowDown'],
  previous: ['PageUp', 'ArrowLeft', 'ArrowUp'],
  confirm: ['Enter', ' ', 'F5'],
  undo: ['Backspace', 'b', 'B', '.'],
};

export const CLICKER_KEYS = Object.keys(USUAL) as ClickerKey[];

export const clickerKeyOf = (key: string): ClickerKey | undefined =>
  preferences.get().keys[key] ?? CLICKER_KEYS.find((each) => USUAL[each].includes(key));

export const teachKey = (key: string, meaning: ClickerKey): void =>
  prefer({ keys: { ...preferences.get().keys, [key]: meaning } });
