import type { ReactNode } from 'react';
import { clamp } from '../../../geometry';
import { Choice, Select } from '../../components/controls';
import { LAYERS, MAX_DELAY_MS, type Layer, type OverlayOptions } from '../../components/graphics/options';
import styles from './broadcast.module.css';

const LAYER_NAMES: Record<Layer, string> = {
  score: 'Score bug',
  lines: 'Lines',
  carrier: 'Ball carrier',
  spot: 'The spot',
  receivers: 'Receivers',
  banners: 'Calls',
  drive: 'Drive chart',
  diagram: 'Grid diagram',
};

const THEMES = [
  ['night', 'Night'],
  ['day', 'Day'],
  ['classic', 'Classic'],
] as const;

const FITS = [
  ['contain', 'Fits'],
  ['cover', 'Fills'],
  ['stretch', 'Stretches'],
] as const;

const POSITIONS: Record<OverlayOptions['position'], string> = {
  bottom: 'Bottom',
  'bottom-left': 'Bottom left',
  'bottom-right': 'Bottom right',
  top: 'Top',
  'top-left': 'Top left',
  'top-right': 'Top right',
};

type Props = { readonly options: OverlayOptions; readonly change: (change: Partial<OverlayOptions>) => void };

export function Look({ options, change }: Props): ReactNode {
  const toggle = (layer: Layer): void =>
    change({ layers: LAYERS.filter((each) => options.layers.includes(each) !== (each === layer)) });
  return (
    <section className="panel stack">
      <h2>The look</h2>
      <Choice label="Theme" options={THEMES} value={options.theme} onChange={(theme) => change({ theme })} />
      <div className={`two-columns ${styles.options}`} role="group" aria-label="Layers">
        {LAYERS.map((layer) => (
          <label key={layer} className="check">
            <input type="checkbox" checked={options.layers.includes(layer)} onChange={() => toggle(layer)} />
            {LAYER_NAMES[layer]}
          </label>
        ))}
      </div>
      <div className={`two-columns ${styles.options}`}>
        <Select
          label="Score bug at"
          options={Object.entries(POSITIONS) as [OverlayOptions['position'], string][]}
          value={options.position}
          onChange={(position) => change({ position })}
        />
        <label className="field">
          Delay (ms)
          <input
            type="number"
            min={0}
            max={MAX_DELAY_MS}
            step={50}
            placeholder="0"
            value={options.delay || ''}
            onChange={({ target }) => change({ delay: clamp(Math.round(Number(target.value)), 0, MAX_DELAY_MS) })}
          />
        </label>
      </div>
      <Choice label="In the scene, the video" options={FITS} value={options.fit} onChange={(fit) => change({ fit })} />
    </section>
  );
}
