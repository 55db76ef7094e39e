import { useState, type ReactNode } from 'react';
import type { AnswerTo, PromptOf } from '../../../rules/core';
import { StepButton, StepGrid } from './StepButton';

type Props = { readonly prompt: PromptOf<'dice'>; readonly onAnswer: (answer: AnswerTo<'dice'>) => void };

/** Real dice, tapped in one at a time. */
export function DicePicker({ prompt: { count, sides }, onAnswer }: Props): ReactNode {
  const [dice, setDice] = useState<readonly number[]>([]);
  const add = (face: number): void =>
    dice.length + 1 === count ? onAnswer({ dice: [...dice, face] }) : setDice([...dice, face]);
  return (
    <>
      <p className="muted" role="status" data-cue={dice.join(' and ')}>
        {count === 1
          ? 'Tap what your die shows.'
          : `Tap your own dice: ${[...dice, ...Array<string>(count - dice.length).fill('?')].join(' + ')}`}
      </p>
      <StepGrid narrow>
        {Array.from({ length: sides }, (_, at) => (
          <StepButton
            key={at}
            label={String(at + 1)}
            data-repeats={dice.length + 1 < count || undefined}
            onClick={() => add(at + 1)}
          />
        ))}
      </StepGrid>
      {dice.length > 0 && (
        <StepButton
          label="Take back that die"
          className="quiet"
          data-key="undo"
          onClick={() => setDice(dice.slice(0, -1))}
        />
      )}
    </>
  );
}
