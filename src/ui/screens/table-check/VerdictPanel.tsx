import { useEffect, type ReactNode } from 'react';
import type { TableCheck } from '../../../engine/table-check/check';
import type { CheckResult } from '../../../engine/table-check/result';
import { verdictOn } from '../../../engine/table-check/words';
import { GoOnButton, Message } from '../../components/controls';
import { say } from '../../platform/sound/speech';
import styles from './table-check.module.css';

type Props = {
  readonly check: TableCheck;
  readonly result: CheckResult;
  readonly isHandsFree: boolean;
  readonly onDone: () => void;
};

const REFUSED = 'These readings cannot be right, so nothing was changed.';
/** Time for the verdict to be spoken. */
const HEARD_SECONDS = 10;

export function VerdictPanel({ check, result, isHandsFree, onDone }: Props): ReactNode {
  const { headline, findings, limits } = verdictOn(check, result);
  const title = result.fault ? REFUSED : headline;
  useEffect(() => say(title), [title]);
  return (
    <section className="panel stack" aria-label="The verdict">
      <p className="eyebrow">The verdict</p>
      <h2 className={styles.instruction}>{title}</h2>
      {result.fault ? (
        <Message tone="error">{result.fault}</Message>
      ) : (
        <>
          {findings.map((finding) => (
            <p key={finding}>{finding}</p>
          ))}
          <p className="muted fine-print">{limits}</p>
        </>
      )}
      <GoOnButton onClick={onDone} afterSeconds={isHandsFree ? HEARD_SECONDS : undefined}>
        Done
      </GoOnButton>
    </section>
  );
}
