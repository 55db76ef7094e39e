import { useEffect, useState, type ReactNode } from 'react';
import type { Later, OverruleCommand } from '../../../engine/game/log';
import type { Preview, Previewer } from '../../../engine/game/preview';
import type { CallView } from '../../../engine/game/view';
import type { Answer, Prompt } from '../../../rules/core';
import { messageOf } from '../../platform/state';
import { Message } from '../controls';
import { AnswerForm, plainAnswer, reportIn } from './AnswerForm';
import type { StepProps } from './NextStep';
import { OutcomePicker } from './OutcomePicker';
import { TableCredits } from './PlayCredits';
import { candidatesFor } from './PlayerPicker';
import { Question } from './Question';
import { StepButton, StepGrid } from './StepButton';
import styles from './controls.module.css';

type Props = StepProps & { readonly call: CallView };

/** The latest entry changes at once, as nothing follows from it. Any other first shows what will. */
export function correct({ table: { game }, act, go }: StepProps, command: OverruleCommand): void {
  const latest = game.playByPlay.findLast(({ status }) => status !== 'struck');
  if (latest?.id === command.target) act({ ...command, revision: game.revision });
  else go({ at: 'confirm', command });
}

const answerInstead =
  ({ call, ...step }: Props, prompt: Prompt) =>
  (answer: Answer = {}): void =>
    correct(step, {
      type: 'overrule',
      target: call.id,
      prompt: prompt.id === call.prompt.id ? undefined : prompt.id,
      answer,
    });

export function Respot(props: Props): ReactNode {
  const { prompt, answer } = props.call;
  if (prompt.kind !== 'watch') return null;
  return <OutcomePicker prompt={prompt} earlier={reportIn(answer)} keepsKind onAnswer={answerInstead(props, prompt)} />;
}

/** Asks one of the prompts that were on offer beside the call. */
export function ChangeTo({ promptId, ...props }: Props & { readonly promptId: string }): ReactNode {
  const prompt = props.call.instead.find(({ id }) => id === promptId);
  return (
    prompt && <AnswerForm prompt={prompt} table={props.table} earlier={{}} onAnswer={answerInstead(props, prompt)} />
  );
}

export function Change(props: Props): ReactNode {
  const { call, table, go } = props;
  const { prompt, instead } = call;
  const hasOtherAnswers = prompt.kind === 'player' ? candidatesFor(prompt, table).length > 0 : prompt.kind !== 'action';
  function choose(other: Prompt): void {
    const plain = plainAnswer(other, table);
    if (plain) answerInstead(props, other)(plain);
    else go({ at: 'instead', entry: call.id, prompt: other.id });
  }
  return (
    <>
      {hasOtherAnswers && (
        <AnswerForm prompt={prompt} table={table} earlier={call.answer} onAnswer={answerInstead(props, prompt)} />
      )}
      {instead.length > 0 && (
        <>
          <Question>{hasOtherAnswers ? 'Or was it something else?' : 'What was it?'}</Question>
          <StepGrid>
            {instead.map((other) => (
              <StepButton key={other.id} label={other.label} onClick={() => choose(other)} />
            ))}
          </StepGrid>
        </>
      )}
      <TableCredits table={table} act={props.act} credits={call.credits} />
    </>
  );
}

type ConfirmProps = Pick<StepProps, 'act'> & { readonly command: OverruleCommand; readonly preview: Previewer };

/** What a correction will do to the rest of the game, before it does. */
export function ConfirmCorrection({ command, preview, act }: ConfirmProps): ReactNode {
  const [{ kept, dropped, fault }, setSeen] = useState<{ kept?: Preview; dropped?: Preview; fault?: string }>({});
  useEffect(() => {
    Promise.all([preview({ ...command, later: 'keep' }), preview({ ...command, later: 'drop' })]).then(
      ([ifKept, ifDropped]) => setSeen({ kept: ifKept, dropped: ifDropped }),
      (error: unknown) => setSeen({ fault: messageOf(error) }),
    );
  }, [command, preview]);
  if (!kept || !dropped) return fault ? <Message tone="error">{fault}</Message> : <p data-awaited="changes" />;

  const send = (later: Later) => (): void => act({ ...command, later, revision: kept.revision });
  const changes = kept.changes.length > 0 ? kept.changes : ['The call reads as it did, and nothing else changes.'];
  const onlyIfDropped = dropped.changes.filter((change) => !kept.changes.includes(change)).join(' ');
  return (
    <>
      <div role="alert" className={styles.alert}>
        <ul className={styles.changes} data-cue={changes.join(' ')}>
          {changes.map((change, at) => (
            <li key={at}>{change}</li>
          ))}
        </ul>
      </div>
      <StepButton label={onlyIfDropped ? 'Keep what fits' : 'Make the change'} primary onClick={send('keep')} />
      {onlyIfDropped && (
        <StepButton
          label="Drop them"
          detail={onlyIfDropped}
          data-spoken={`Drop them. ${onlyIfDropped}`}
          onClick={send('drop')}
        />
      )}
    </>
  );
}
