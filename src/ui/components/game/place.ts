import type { OverruleCommand } from '../../../engine/game/log';

/** Which view of the controls this device shows. Each device has its own; the game knows nothing of it. */
export type Place =
  | { readonly at: 'next' | 'more' | 'plays' | 'players' }
  | { readonly at: 'prompt'; readonly prompt: string }
  | { readonly at: 'menu'; readonly title: string }
  | { readonly at: 'player'; readonly id: string }
  | { readonly at: 'confirm'; readonly command: OverruleCommand }
  | { readonly at: 'instead'; readonly entry: number; readonly prompt: string }
  | { readonly at: 'call' | 'change' | 're-spot' | 'replay'; readonly entry: number };

export type Go = (place: Place) => void;
