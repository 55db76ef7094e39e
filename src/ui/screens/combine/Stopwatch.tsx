import type { ReactNode } from 'react';
import type { Drill } from '../../../engine/combine/drills';
import type { HeatPhase } from '../../../engine/combine/heat-watch';
import { Message } from '../../components/controls';
import { useStore } from '../../platform/state';
import type { Timekeeper } from './timekeeper';
import styles from './combine.module.css';

const HEADLINES: Readonly<Record<HeatPhase, string>> = {
  ready: 'Switch on',
  running: 'Running',
  'switch-off': 'Switch off',
  'put-back': 'Line them up',
};

const HOW: Readonly<Record<Drill, string>> = {
  dash: 'Give each base a lane of its own, with open field ahead. The clock starts and stops with the motor.',
  fastest: 'Two runs of 2 seconds, added up. Leave the board on until the whistle.',
  strongest:
    'Two pushes of 10 seconds, added up. Stand a dummy at each base’s nose, and leave the board on until the whistle.',
};

function Clock({ timekeeper }: { readonly timekeeper: Timekeeper }): ReactNode {
  return <span role="timer">{(useStore(timekeeper.clock).tenths / 10).toFixed(1)}</span>;
}

type Props = { readonly timekeeper: Timekeeper; readonly hasHand: boolean };

/** What to do next, large enough to read from across the table. */
export function Stopwatch({ timekeeper, hasHand }: Props): ReactNode {
  const { phase, entries, remark } = useStore(timekeeper.state);
  const isEmpty = phase === 'ready' && entries.length === 0;
  const headline = phase === 'ready' && hasHand ? 'Take hands away' : HEADLINES[isEmpty ? 'put-back' : phase];
  return (
    <>
      <section className={`panel stack tight ${styles.stopwatch}`} data-phase={phase} aria-label="Stopwatch">
        <div className="row spread">
          <h2 aria-live="polite">{headline}</h2>
          {phase === 'running' && <Clock timekeeper={timekeeper} />}
        </div>
        <p className="muted">
          {isEmpty && !hasHand ? 'No base is in sight. If one has no ring, tap it.' : HOW[timekeeper.drill]}
        </p>
      </section>
      {phase !== 'running' && <Message tone="warning">{remark}</Message>}
    </>
  );
}
