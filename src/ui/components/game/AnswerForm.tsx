import { useState, type ReactNode } from 'react';
import type { TableView } from '../../../engine/table/table-view';
import type { Answer, AnswerTo, Prompt, PromptOf, RunReport } from '../../../rules/core';
import { useBoardRequest } from './board-request';
import { DicePicker } from './DicePicker';
import { OutcomePicker } from './OutcomePicker';
import { candidatesFor, picked, PlayerPicker } from './PlayerPicker';
import { Question } from './Question';
import { Slider } from './Slider';
import { SpotPicker } from './SpotPicker';
import { StepButton, StepGrid } from './StepButton';

type Props = {
  readonly prompt: Prompt;
  readonly table: TableView;
  /** The answer that is being corrected. */
  readonly earlier?: Answer;
  /** Called with nothing to have the app flip or roll. */
  readonly onAnswer: (answer?: Answer) => void;
};

function NumberPicker({
  prompt,
  onAnswer,
}: Pick<Props, 'onAnswer'> & { readonly prompt: PromptOf<'number'> }): ReactNode {
  const [number, setNumber] = useState(prompt.suggested);
  const text = `${number} ${prompt.unit ?? ''}`.trim();
  return (
    <Slider
      {...prompt}
      value={number}
      step={1}
      text={text}
      detail={undefined}
      confirm="Confirm"
      onChange={setNumber}
      onConfirm={() => onAnswer({ number })}
    />
  );
}

function AskBoard({ prompt, onAnswer }: Pick<Props, 'prompt' | 'onAnswer'>): ReactNode {
  useBoardRequest('asked', { prompt, answer: onAnswer });
  return <p className="muted">Tap or drag on the board.</p>;
}

/** The answer to a prompt that needs no asking, if it has one. */
export function plainAnswer(prompt: Prompt, table: TableView): Answer | undefined {
  if (prompt.kind === 'action') return {};
  if (prompt.kind !== 'player') return undefined;
  const players = candidatesFor(prompt, table);
  if (players.length === 0) return { player: {} };
  const likely = players.filter(({ role }) => role === prompt.likelyRole);
  const isObvious = prompt.obvious && likely.length === 1 && !table.board?.rolesInDoubt;
  return isObvious ? { player: picked(likely[0]) } : undefined;
}

/** Asks any kind of prompt. */
export function AnswerForm({ prompt, table, earlier, onAnswer }: Props): ReactNode {
  switch (prompt.kind) {
    case 'choice':
      return (
        <StepGrid>
          {prompt.choices.map(({ id, label, detail }, at) => (
            <StepButton
              key={id}
              label={label}
              detail={detail}
              primary={at === 0}
              onClick={() => onAnswer({ choice: id })}
            />
          ))}
        </StepGrid>
      );
    case 'coin':
      return (
        <>
          {!earlier && <StepButton label="Flip the coin" primary onClick={() => onAnswer()} />}
          <StepGrid>
            <StepButton label="Heads" detail="with your own coin" onClick={() => onAnswer({ face: 'heads' })} />
            <StepButton label="Tails" detail="with your own coin" onClick={() => onAnswer({ face: 'tails' })} />
          </StepGrid>
        </>
      );
    case 'dice':
      return (
        <>
          {!earlier && <StepButton label="Roll for me" primary onClick={() => onAnswer()} />}
          <DicePicker prompt={prompt} onAnswer={onAnswer} />
        </>
      );
    case 'number':
      return <NumberPicker prompt={prompt} onAnswer={onAnswer} />;
    case 'player': {
      const players = candidatesFor(prompt, table);
      // Someone who may be picked is out of view, or was not recognized after a reload.
      const isShort = prompt.among !== undefined && players.length < prompt.among.length;
      return (
        <>
          {prompt.obvious && !earlier && <Question>The camera could not tell. Who has the ball?</Question>}
          <PlayerPicker players={players} onPick={(player) => onAnswer({ player: picked(player) })} />
          {isShort && <StepButton label="Another player" onClick={() => onAnswer({ player: {} })} />}
        </>
      );
    }
    case 'spot': {
      const from = earlier && 'yard' in earlier ? (earlier.yard as number) : prompt.suggested;
      return (
        <SpotPicker
          from={from}
          least={prompt.least}
          most={prompt.most}
          across
          onSpot={(yard, y) => onAnswer({ yard, y })}
        />
      );
    }
    case 'watch':
      return <OutcomePicker prompt={prompt} earlier={reportIn(earlier)} onAnswer={onAnswer} />;
    case 'action':
      return <StepButton label={prompt.label} primary onClick={() => onAnswer({})} />;
    default:
      return <AskBoard prompt={prompt} onAnswer={onAnswer} />;
  }
}

export const reportIn = (answer: Answer | undefined): RunReport | undefined =>
  (answer as Partial<AnswerTo<'watch'>> | undefined)?.report;
