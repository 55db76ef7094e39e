import type { ReactNode } from 'react';
import { callSentence, VERDICT_NAMES } from '../../../../engine/review/words';
import type { Ruling } from '../../../../rules/core';
import { isSameCall } from '../../../../rules/football/judge/corrections';
import { Message } from '../../controls';
import { CallButton } from './CallButton';
import type { PlayUnderReview } from './use-play-under-review';
import styles from './ruling.module.css';

type Props = { readonly play: PlayUnderReview; readonly onShow: (ruling: Ruling) => void };

/** The call that stands, beside the booth's own where that differs, and what has been ruled. */
export function Calls({ play: { replay, call, finding, game }, onShow }: Props): ReactNode {
  const { record, review } = replay;
  const hasNews = !isSameCall(call, finding.ruling) || (!review && call.certain !== finding.ruling.certain);
  const { view, line } = game;
  const { certain, doubt = 'Too close to call.' } = hasNews ? finding.ruling : call;
  return (
    <>
      <div className={`columns ${styles.calls}`} aria-live="polite">
        <CallButton
          label={review ? `After review: ${VERDICT_NAMES[review.verdict]}` : 'Call on the field'}
          record={record}
          ruling={call}
          onClick={() => onShow(call)}
        />
        {hasNews && (
          <CallButton
            label="The replay shows"
            record={finding}
            ruling={finding.ruling}
            isNew
            onClick={() => onShow(finding.ruling)}
          />
        )}
      </div>
      {!certain && <p className={styles.doubt}>{doubt}</p>}
      {review && (
        <Message tone="good">
          {review.reason}
          {!isSameCall(call, record.ruling) && ` The first call: ${callSentence(record, record.ruling)}.`}
          {view && line && <b> Now {view.scoreboard.situation}.</b>}
        </Message>
      )}
      {!review && line?.review && <Message>Already reviewed in the game, where it reads: {line.text}</Message>}
      {review && view?.suspended && (
        <Message tone="warning">{view.suspended.question} Go back to the game to say.</Message>
      )}
    </>
  );
}
