import { useEffect, type ReactNode } from 'react';
import { historyOf } from '../../../engine/table-check/check';
import type { Wait } from '../../../engine/table-check/pair-watch';
import { checkResultOf } from '../../../engine/table-check/result';
import { PLACES, type CheckStep } from '../../../engine/table-check/steps';
import { DOUBT_WORDS, hintFor, instructionFor, WAIT_WORDS } from '../../../engine/table-check/words';
import { Message } from '../../components/controls';
import { say } from '../../platform/sound/speech';
import type { CheckRun, RunState } from '../../session/table-check/check-run';
import styles from './table-check.module.css';

type Props = {
  readonly run: CheckRun;
  readonly state: RunState;
  readonly step: CheckStep;
  readonly isWatching: boolean;
  readonly isPartOfField: boolean;
};

const ROUTINE_WAITS: readonly Wait[] = ['hand', 'no-pair', 'unmoved', 'settling'];
/** Most troubles pass by themselves as a hand withdraws, and are not worth saying. */
const LASTING_TROUBLE_MS = 2500;

/** What to do next, and why no reading has been taken yet. */
export function StepPanel({
  run,
  state: { check, waiting, retaking },
  step,
  isWatching,
  isPartOfField,
}: Props): ReactNode {
  const latest = check && historyOf(check).at(-1);
  const doubt = latest?.place === step.place && check?.setAside.includes(latest) ? latest.doubt : undefined;
  const instruction = instructionFor(step, isPartOfField);
  const places = check && checkResultOf(check.readings)?.places;
  const wait = isWatching ? waiting?.wait : undefined;

  // The screen may be hanging over the board, where nobody can read it.
  const spoken = doubt ? DOUBT_WORDS[doubt] : instruction;
  useEffect(() => say(spoken), [spoken, latest]);
  const trouble = wait && !ROUTINE_WAITS.includes(wait) ? WAIT_WORDS[wait] : undefined;
  useEffect(() => {
    if (!trouble) return;
    const timer = setTimeout(() => say(trouble, { after: true }), LASTING_TROUBLE_MS);
    return () => clearTimeout(timer);
  }, [trouble]);

  return (
    <section className="panel stack" aria-label="Next step">
      <p className="eyebrow">
        {retaking ? 'Retake: place' : 'Place'} {step.place + 1} of {PLACES.length}
      </p>
      <h2 className={styles.instruction} aria-live="polite">
        {instruction}
      </h2>
      {doubt ? <Message tone="warning">{DOUBT_WORDS[doubt]}</Message> : <p className="muted">{hintFor(step)}</p>}
      <div className={styles.wait}>
        <Message tone={trouble ? 'warning' : wait === 'settling' ? 'good' : 'info'}>
          {wait ? WAIT_WORDS[wait] : 'Waiting for the picture.'}
        </Message>
      </div>
      <button className="primary big" disabled={!wait || !waiting?.mayAsk} onClick={() => run.readNow()}>
        Read now
      </button>
      {retaking && <button onClick={() => run.retake()}>Keep the old reading</button>}
      {!retaking && places && <button onClick={() => run.finish()}>Finish with {places} places</button>}
    </section>
  );
}
