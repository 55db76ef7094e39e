import type { FormEvent, ReactNode } from 'react';
import type { GridShape } from '../../../../geometry';
import { MOST_STEPS } from '../../../../vision/grid/mat';
import { causeInWords } from '../../../../vision/grid/no-grid';
import { Message } from '../../../components/controls';
import { useStore } from '../../../platform/state';
import { TAPS_NEEDED, type MatWatcher } from './mat-watcher';
import styles from './mat.module.css';

type Props = { readonly watcher: MatWatcher; readonly shape: GridShape };

const WHERE_TO_TAP: Record<GridShape, string> = {
  square: 'Tap the four corners of a large block of squares, going around it',
  hex: 'Tap the middles of four hexes around a large diamond, each in a straight line from the last',
};

export function Tapping({ watcher, shape }: Props): ReactNode {
  const { taps } = useStore(watcher);
  const undo = (
    <button data-repeats disabled={taps.length === 0} onClick={() => watcher.update({ taps: taps.slice(0, -1) })}>
      Undo the tap
    </button>
  );
  return (
    <Message action={undo}>
      {WHERE_TO_TAP[shape]}: {taps.length} of {TAPS_NEEDED}.
    </Message>
  );
}

/** Asks how many cells lie between the taps. */
export function Counting({ watcher, shape }: Props): ReactNode {
  const { noGrid, steps } = useStore(watcher);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const [along, across] = new FormData(event.currentTarget).getAll('steps').map(Number);
    watcher.count([along, across]);
  };
  return (
    <>
      {noGrid && (
        <Message tone={noGrid.cause === 'miscounted' ? 'warning' : 'info'}>{causeInWords(noGrid, shape)}</Message>
      )}
      <form className={`row ${styles.count}`} onSubmit={submit}>
        {[0, 1].map((side) => (
          <label key={side} className="row">
            {shape === 'hex' ? 'Steps' : 'Squares'} from {side + 1} to {side + 2}
            <input
              name="steps"
              type="number"
              inputMode="numeric"
              required
              min={1}
              max={MOST_STEPS}
              defaultValue={steps?.[side]}
            />
          </label>
        ))}
        <button type="button" onClick={watcher.startTapping}>
          Tap again
        </button>
        <button className="primary">Use this count</button>
      </form>
    </>
  );
}
