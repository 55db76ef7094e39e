import { useState, type ReactNode } from 'react';
import { timeText } from '../../../../engine/review/words';
import { frameFrom } from '../../../../geometry';
import { useStore } from '../../../platform/state';
import { Select } from '../../controls';
import { Jog } from './Jog';
import type { Reel } from './reel';
import { useShuttleKeys } from './use-shuttle-keys';
import styles from './transport.module.css';

type Props = {
  readonly reel: Reel;
  /** The times of events to jump between. */
  readonly stops: readonly number[];
  /** The time that the readout calls zero. */
  readonly zeroS?: number;
};

const SPEEDS = [
  [1, 'Full speed'],
  [0.5, '½ speed'],
  [0.25, '¼ speed'],
  [0.1, '1/10 speed'],
] as const;

const ICONS = {
  'Previous event': 'M3 5h2v14H3zM13 5v14l-8-7zM21 5v14l-8-7z',
  'Back one frame': 'M14 5v14l-9-7zM16 5h3v14h-3z',
  Play: 'M7 4v16l13-8z',
  Pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  'Forward one frame': 'M10 5v14l9-7zM5 5h3v14H5z',
  'Next event': 'M19 5h2v14h-2zM11 5v14l8-7zM3 5v14l8-7z',
};

function Key({ name, keys, onClick }: { name: keyof typeof ICONS; keys: string; onClick: () => void }): ReactNode {
  return (
    <button
      aria-label={name}
      title={`${name} (${keys})`}
      // A pointer leaves the focus where it was, so that Space still plays.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" width={24} height={24} aria-hidden>
        <path d={ICONS[name]} fill="currentColor" />
      </svg>
    </button>
  );
}

export function Transport({ reel, stops, zeroS = 0 }: Props): ReactNode {
  const { index, rate } = useStore(reel.state);
  const [speed, setSpeed] = useState(1);
  const [dragged, setDragged] = useState<number>();
  useShuttleKeys(reel, stops, speed);
  const { times } = reel;
  const last = times.length - 1;
  const frameText = `Frame ${index + 1} / ${times.length}`;
  const scrub = (to: number): void => {
    if (dragged !== undefined) setDragged(to);
    reel.seek(to);
  };
  function changeSpeed(to: number): void {
    setSpeed(to);
    if (rate) reel.play(Math.sign(rate) * to);
  }
  return (
    <div className={`row ${styles.transport}`} role="group" aria-label="Video controls">
      <div className={styles.timeline}>
        {stops.map((time, at) => (
          <i key={at} style={{ left: `${(100 * frameFrom(times, time)) / (last || 1)}%` }} />
        ))}
        <input
          type="range"
          aria-label="Place in the video"
          aria-valuetext={frameText}
          min={0}
          max={last}
          value={dragged ?? index}
          onPointerDown={() => setDragged(index)}
          onPointerUp={() => setDragged(undefined)}
          onPointerCancel={() => setDragged(undefined)}
          onChange={({ target }) => scrub(target.valueAsNumber)}
        />
      </div>
      <p className={styles.readout} data-testid="readout">
        <b>{frameText}</b>
        <span>
          {timeText(times[index] - zeroS)}
          {rate !== 0 && rate !== speed && ` · ${rate < 0 ? 'back ' : ''}${Math.abs(rate)}×`}
        </span>
      </p>
      <div className={styles.keys} data-repeats>
        <Key name="Previous event" keys="[" onClick={() => reel.jump(stops, -1)} />
        <Key name="Back one frame" keys="← or ," onClick={() => reel.step(-1)} />
        <Key name={rate ? 'Pause' : 'Play'} keys="Space" onClick={() => (rate ? reel.pause() : reel.play(speed))} />
        <Key name="Forward one frame" keys="→ or ." onClick={() => reel.step(1)} />
        <Key name="Next event" keys="]" onClick={() => reel.jump(stops, 1)} />
      </div>
      <Jog reel={reel} index={index} />
      <Select label="Speed" bare options={SPEEDS} value={speed} onChange={changeSpeed} />
    </div>
  );
}
