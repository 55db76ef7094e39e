import type { ReactNode } from 'react';
import { findingSentence, firstCall, standingWords } from '../../../../engine/review/words';
import type { Ruling } from '../../../../rules/core';
import { callWords } from '../../../../rules/football/shared/words';
import { Message } from '../../controls';
import { CallButton } from './CallButton';
import type { PlayUnderReview } from './use-play-under-review';
import styles from './ruling.module.css';

type Props = { readonly play: PlayUnderReview; readonly onShow: (ruling: Ruling) => void };

/** The call that stands, beside the booth's own where that differs, and what has been ruled. */
export function Calls({ play: { replay, call, finding, hasNews, game }, onShow }: Props): ReactNode {
  const { review } = replay;
  const first = firstCall(replay);
  const { view, line } = game;
  const { certain, doubt = 'Too close to call.' } = hasNews ? finding.ruling : call;
  return (
    <>
      <div className={`columns ${styles.calls}`} aria-live="polite">
        <CallButton {...standingWords(replay)} certain={call.certain} onClick={() => onShow(call)} />
        {hasNews && (
          <CallButton
            status="The replay shows"
            headline={callWords(finding).headline}
            text={findingSentence(finding, line)}
            certain={finding.ruling.certain}
            isNew
            onClick={() => onShow(finding.ruling)}
          />
        )}
      </div>
      {!certain && <p className={styles.doubt}>{doubt}</p>}
      {review && (
        <Message tone="good">
          {review.reason}
          {first && ` The first call: ${first}.`}
          {view && line && <b> Now {view.scoreboard.situation}.</b>}
        </Message>
      )}
      {view?.suspended && <Message tone="warning">{view.suspended.question} Go back to the game to say.</Message>}
    </>
  );
}
