import { NO_SUCH_TABLE, tableNumberIn } from '../../../engine/relay/limits';
import { readSideView, writeSideView, type SideView } from './side-camera';

export const LAYERS = ['score', 'lines', 'carrier', 'spot', 'receivers', 'banners', 'drive', 'diagram'] as const;
export type Layer = (typeof LAYERS)[number];

/** The first of each is the default. */
const CHOICES = {
  theme: ['night', 'day', 'classic'],
  position: ['bottom', 'top', 'bottom-left', 'bottom-right', 'top-left', 'top-right'],
  fit: ['contain', 'cover', 'stretch'],
} as const;

export const MAX_DELAY_MS = 30_000;

/** Everything that an overlay's address can say. */
export type OverlayOptions = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  readonly table: number;
  readonly layers: readonly Layer[];
  readonly delay: number;
  readonly camera?: SideView;
};

export const DEFAULT_OPTIONS: OverlayOptions = {
  table: 1,
  layers: LAYERS,
  theme: 'night',
  position: 'bottom',
  fit: 'contain',
  delay: 0,
};

/** A mistyped parameter keeps its default, and is named in `faults`. */
export function readOptions(query: URLSearchParams): { options: OverlayOptions; faults: string[] } {
  const faults: string[] = [];
  function read<Value>(name: string, parse: (text: string) => Value | undefined, wanted: string): Value | undefined {
    const text = query.get(name)?.trim().toLowerCase();
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) faults.push(`"${name}" in the address takes ${wanted}.`);
    return value;
  }
  const choice = <Value extends string>(name: string, values: readonly Value[]): Value =>
    read(name, (text) => values.find((value) => value === text), `one of: ${values.join(', ')}`) ?? values[0];
  const layersIn = (text: string): Layer[] | undefined => {
    const names = text.split(/[\s,]+/).filter(Boolean);
    const layers = LAYERS.filter((layer) => names.includes(layer));
    return layers.length === new Set(names).size ? layers : undefined;
  };
  const delayIn = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) <= MAX_DELAY_MS ? Number(text) : undefined;

  const table = tableNumberIn(query);
  if (table === undefined) faults.push(NO_SUCH_TABLE);
  const options = {
    table: table ?? 1,
    layers: read('layers', layersIn, `any of: ${LAYERS.join(', ')}`) ?? LAYERS,
    theme: choice('theme', CHOICES.theme),
    position: choice('position', CHOICES.position),
    fit: choice('fit', CHOICES.fit),
    delay: read('delay', delayIn, `milliseconds from 0 to ${MAX_DELAY_MS}`) ?? 0,
    camera: read('camera', readSideView, 'the numbers that the Broadcast page gives'),
  };
  return { options, faults };
}

/** The query that gives these options, without what is default. Empty, or starting with "?". */
export function queryOf(options: OverlayOptions): string {
  const texts = ({ camera, ...rest }: OverlayOptions): string[] =>
    Object.entries({ ...rest, camera: camera && writeSideView(camera) }).map(([name, value]) => `${name}=${value}`);
  const defaults = texts(DEFAULT_OPTIONS);
  const parts = texts(options).filter((part) => !defaults.includes(part));
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}
