import { useState, type ReactNode } from 'react';
import type { AnswerTo, PromptOf, RunReport } from '../../../rules/core';
import { Question } from './Question';
import { SpotPicker } from './SpotPicker';
import { StepButton, StepGrid } from './StepButton';
import styles from './controls.module.css';

type Props = {
  readonly prompt: PromptOf<'watch'>;
  /** The call that is being corrected: what the camera saw of the other players is kept. */
  readonly earlier?: RunReport;
  readonly keepsKind?: boolean;
  readonly onAnswer: (answer: AnswerTo<'watch'>) => void;
};

/** How a run of the board ended, and where, told by taps. */
export function OutcomePicker({ prompt, earlier, keepsKind, onAnswer }: Props): ReactNode {
  const [chosen, setChosen] = useState(keepsKind ? earlier?.kind : undefined);
  const answer = (kind: string, spotYard: number): void =>
    onAnswer({ report: { ...earlier, kind, spotYard, certain: undefined, doubt: undefined, furthestYard: undefined } });
  const outcome = prompt.outcomes.find(({ id }) => id === chosen);
  if (outcome) {
    return (
      <>
        <p className={styles.question} data-cue={`${outcome.label}: where?`}>
          {outcome.label}
          <span className={styles.byFinger}>: drag the ball to the spot.</span>
        </p>
        <SpotPicker
          from={earlier?.spotYard ?? prompt.suggested}
          line={prompt.play.returning ? undefined : prompt.play}
          onSpot={(yard) => answer(outcome.id, yard)}
        />
        {!keepsKind && (
          <StepButton label="Another result" className="quiet" data-key="undo" onClick={() => setChosen(undefined)} />
        )}
      </>
    );
  }
  return (
    <>
      <Question>How did it end?</Question>
      <StepGrid>
        {prompt.outcomes.map(({ id, label, detail, spotYard }, at) => (
          <StepButton
            key={id}
            label={label}
            detail={detail}
            primary={at === 0}
            onClick={() => (spotYard === undefined ? setChosen(id) : answer(id, spotYard))}
          />
        ))}
      </StepGrid>
    </>
  );
}
