import type { ReactNode } from 'react';
import type { CallView, Line } from '../../../engine/game/view';
import { doubtName } from '../../../rules/core';
import { Link } from '../controls';
import { reportIn } from './AnswerForm';
import { correct } from './Correction';
import type { StepProps } from './NextStep';
import { StepButton, StepGrid } from './StepButton';
import { sentences } from './wording';
import styles from './controls.module.css';

type Props = StepProps & { readonly call: CallView };

export function LineNotes({ line: { status, doubt, review } }: { readonly line: Line }): ReactNode {
  return (
    <>
      {status !== 'stands' && <span className="badge error">{status === 'struck' ? 'Struck out' : 'On hold'}</span>}
      {doubt && (
        <small className={styles.doubt}>
          {doubtName(doubt)}: {doubt}
        </small>
      )}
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
type CallCardProps = {
  readonly call: CallView;
  readonly underReview?: boolean;
  readonly isSpoken?: boolean;
  readonly picture?: ReactNode;
};

export function CallCard({ call, underReview, isSpoken, picture }: CallCardProps): ReactNode {
  return (
    <div
      className={`${styles.callCard} ${call.doubt ? styles.doubtful : ''}`}
      data-cue={isSpoken ? sentences([call.doubt && doubtName(call.doubt), call.text, call.doubt]) : undefined}
    >
      {picture}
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
export function CallActions({ call, replays, ...step }: Props & { readonly replays: Replays }): ReactNode {
  const {
    table: { game },
    act,
    go,
  } = step;
  const isOpen = call.doubt !== undefined || game.underReview?.id === call.id;
  const booth = call.evidence && `/review?${new URLSearchParams({ play: call.evidence, game: game.gameId })}`;
  return (
    <StepGrid narrow>
      {isOpen && (
        <StepButton
          label="It stands"
          onClick={() => act({ type: 'review', open: false, target: call.id, revision: game.revision })}
        />
      )}
      {canRespot(call) && <StepButton label="Re-spot" onClick={() => go({ at: 're-spot', entry: call.id })} />}
      {(call.prompt.kind !== 'action' || call.instead.length > 0) && (
        <StepButton label="Change" onClick={() => go({ at: 'change', entry: call.id })} />
      )}
      <StepButton label="Wave off" onClick={() => correct(step, { type: 'wave-off', target: call.id })} />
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
