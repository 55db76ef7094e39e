import type { ReactNode } from 'react';
import { DEMO_TURF } from '../../../engine/combine/demo-board';
import { BoardView } from '../../components/board/BoardView';
import { useStore } from '../../platform/state';
import { ringsFor, type StationProps } from './station';
import { Stopwatch } from './Stopwatch';
import { useDemoBoard } from './use-demo-board';

export function DemoStation({ timekeeper, cards, drillChoice, children }: StationProps): ReactNode {
  const { bases, isOn, switchOn } = useDemoBoard(timekeeper);
  const { entries } = useStore(timekeeper.state);
  const rings = ringsFor(entries, cards).filter(({ label }) => label);
  return (
    <>
      <BoardView field={DEMO_TURF} bases={bases} marks={{ rings }} label="Four simulated bases on a drawn field" />
      <div className="stack">
        {drillChoice}
        <Stopwatch timekeeper={timekeeper} hasHand={false} />
        <button className="primary big" disabled={isOn} onClick={switchOn}>
          Run them again
        </button>
        {children}
        <p className="muted fine-print">
          These bases are simulated, and timed as yours would be. The second one is tweaked between dashes. The demo’s
          cards are not saved.
        </p>
      </div>
    </>
  );
}
