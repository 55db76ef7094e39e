import { useState, type FormEvent, type ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { VERDICTS, type Review } from '../../../../engine/review/replay';
import { callSentence, VERDICT_NAMES } from '../../../../engine/review/words';
import type { Ruling } from '../../../../rules/core';
import { isSameCall } from '../../../../rules/football/judge/corrections';
import { messageOf } from '../../../platform/state';
import { Choice, Dialog, Message } from '../../controls';
import styles from './ruling.module.css';

type Props = {
  readonly call: Ruling;
  readonly finding: PlayRecord;
  /** What the corrections come to, in words. */
  readonly suggestedReason: string;
  readonly onRule: (verdict: Review['verdict'], reason: string) => Promise<void>;
  readonly onClose: () => void;
};

const USUAL_REASONS = {
  confirmed: 'The replay shows that the call was right.',
  stands: 'The replay does not show enough to change the call.',
};

export function RulingDialog({ call, finding, suggestedReason, onRule, onClose }: Props): ReactNode {
  const differs = !isSameCall(call, finding.ruling);
  const likely = !finding.ruling.certain ? 'stands' : differs ? 'overturned' : 'confirmed';
  const [verdict, setVerdict] = useState<Review['verdict']>(likely);
  const [typed, setTyped] = useState<string>();
  const [progress, setProgress] = useState<{ isBusy?: boolean; fault?: string }>({});
  const reason = typed ?? (verdict === 'overturned' ? suggestedReason : USUAL_REASONS[verdict]);
  const hasNothingNew = verdict === 'overturned' && !differs;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setProgress({ isBusy: true });
    onRule(verdict, reason.trim()).then(onClose, (error) => setProgress({ fault: messageOf(error) }));
  };
  return (
    <Dialog title="After review" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Choice
          label="The call is"
          options={VERDICTS.map((each) => [each, VERDICT_NAMES[each]] as const)}
          value={verdict}
          onChange={setVerdict}
        />
        {hasNothingNew ? (
          <Message tone="warning">The replay gives the same call. Use Correct first, to say what you saw.</Message>
        ) : (
          <p className={styles.rulingText}>{callSentence(finding, verdict === 'overturned' ? finding.ruling : call)}</p>
        )}
        <label className="field">
          Reason
          <textarea
            required
            rows={2}
            maxLength={500}
            value={reason}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Message tone="error">{progress.fault}</Message>
        <button className="primary big" disabled={progress.isBusy || hasNothingNew || !reason.trim()}>
          Announce the ruling
        </button>
      </form>
    </Dialog>
  );
}
