import type { OverlayOptions } from './options';

export type Palette = Readonly<Record<'plate' | 'raised' | 'ink' | 'soft' | 'flash' | 'onFlash', string>>;

export const PALETTES: Readonly<Record<OverlayOptions['theme'], Palette>> = {
  night: { plate: '#0a1220', raised: '#1b2a45', ink: '#fff', soft: '#b9c6dc', flash: '#ffd23f', onFlash: '#161200' },
  day: { plate: '#fff', raised: '#e4e9f2', ink: '#0a1220', soft: '#44536e', flash: '#0a1220', onFlash: '#fff' },
  classic: { plate: '#14100a', raised: '#2b2213', ink: '#ffc94d', soft: '#e9dcbf', flash: '#b3261e', onFlash: '#fff' },
};

export const themeStyle = ({ plate, raised, ink, soft, flash, onFlash }: Palette): Record<string, string> => ({
  '--plate': plate,
  '--plate-raised': raised,
  '--ink': ink,
  '--ink-soft': soft,
  '--flash': flash,
  '--on-flash': onFlash,
});
