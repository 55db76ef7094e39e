import type { ReactNode } from 'react';
import type { CallView, Line } from '../../../engine/game/view';
import type { Answer } from '../../../rules/core';
import { Link } from '../controls';
import { AnswerForm, reportIn } from './AnswerForm';
import type { StepProps } from './NextStep';
import { OutcomePicker } from './OutcomePicker';
import { StepButton, StepGrid } from './StepButton';
import { sentences } from './wording';
import styles from './controls.module.css';

type Props = StepProps & { readonly call: CallView };

export function LineNotes({ line: { status, doubt, review } }: { readonly line: Line }): ReactNode {
  return (
    <>
      {status !== 'stands' && <span className="badge error">{status === 'struck' ? 'Struck out' : 'On hold'}</span>}
      {doubt && <small className={styles.doubt}>Too close to call: {doubt}</small>}
      {review?.verdict === 'stands' && <small>Reviewed: the call stands. {review.note}</small>}
      {review?.verdict === 'overruled' && status !== 'struck' && (
        <small>
          Overruled. First called: {review.original} {review.note}
        </small>
      )}
    </>
  );
}

/** `isSpoken` is for a call that was asked for: a new one has been announced already. */
type CallCardProps = { readonly call: CallView; readonly underReview?: boolean; readonly isSpoken?: boolean };

export function CallCard({ call, underReview, isSpoken }: CallCardProps): ReactNode {
  return (
    <div
      className={`${styles.callCard} ${call.doubt ? styles.doubtful : ''}`}
      data-cue={isSpoken ? sentences([call.doubt && 'Too close to call', call.text, call.doubt]) : undefined}
    >
      {underReview && <span className="badge warning">Under review</span>}
      {call.headline && <strong>{call.headline}</strong>}
      <p>{call.text}</p>
      <LineNotes line={call} />
    </div>
  );
}

export function CallRule({ call: { ruleText } }: { readonly call: CallView }): ReactNode {
  if (!ruleText) return null;
  return (
    <details className={`muted fine-print ${styles.callRule}`}>
      <summary>Rule: {ruleText.title}</summary>
      <p>{ruleText.text}</p>
    </details>
  );
}

function canRespot({ prompt, answer }: CallView): boolean {
  const outcome = prompt.kind === 'watch' ? prompt.outcomes.find(({ id }) => id === reportIn(answer)?.kind) : undefined;
  return outcome !== undefined && outcome.spotYard === undefined;
}

/** Where a call's video is shown: in the booth, or on the board for a clicker. A remote does not hold it. */
export type Replays = 'in-booth' | 'on-board' | undefined;

/** People have the last word. */
export function CallActions({
  call,
  table: { game },
  act,
  go,
  replays,
}: Props & { readonly replays: Replays }): ReactNode {
  const about = { target: call.id, revision: game.revision };
  const isOpen = call.doubt !== undefined || game.underReview?.id === call.id;
  const booth = call.evidence && `/review?${new URLSearchParams({ play: call.evidence, game: game.gameId })}`;
  return (
    <StepGrid narrow>
      {isOpen && <StepButton label="It stands" onClick={() => act({ type: 'review', open: false, ...about })} />}
      {canRespot(call) && <StepButton label="Re-spot" onClick={() => go({ at: 're-spot', entry: call.id })} />}
      {call.prompt.kind !== 'action' && (
        <StepButton label="Change" onClick={() => go({ at: 'change', entry: call.id })} />
      )}
      <StepButton label="Wave off" onClick={() => act({ type: 'wave-off', ...about })} />
      {replays === 'on-board' && booth && (
        <StepButton label="Replay" onClick={() => go({ at: 'replay', entry: call.id })} />
      )}
      {replays === 'in-booth' && booth && (
        <Link to={booth} className={`button ${styles.step}`}>
          Review
        </Link>
      )}
    </StepGrid>
  );
}

export function Correction({ call, table, act, respot }: Props & { readonly respot: boolean }): ReactNode {
  const overrule = (answer: Answer = {}): void =>
    act({ type: 'overrule', target: call.id, answer, revision: table.game.revision });
  return respot && call.prompt.kind === 'watch' ? (
    <OutcomePicker prompt={call.prompt} earlier={reportIn(call.answer)} keepsKind onAnswer={overrule} />
  ) : (
    <AnswerForm prompt={call.prompt} table={table} earlier={call.answer} onAnswer={overrule} />
  );
}
