import type { ReactNode } from 'react';
import type { Act, TableView } from '../../../engine/table/table-view';
import { secondsLeft, type Answer, type Prompt, type PromptOf } from '../../../rules/core';
import { AnswerForm, plainAnswer } from './AnswerForm';
import { LineUpSwitch } from './LineUpSwitch';
import type { Go } from './place';
import { candidatesFor, picked, PlayerPicker, usePlayerTaps } from './PlayerPicker';
import { Question } from './Question';
import { StepButton, StepGrid } from './StepButton';
import { useClocked } from './use-clocked';
import styles from './controls.module.css';

export type StepProps = { readonly table: TableView; readonly act: Act; readonly go: Go };

export const answerTo =
  (prompt: Prompt, { table, act }: Pick<StepProps, 'table' | 'act'>) =>
  (answer?: Answer): void =>
    act({ type: 'answer', prompt: prompt.id, answer, revision: table.game.revision });

function detailOf(prompt: Prompt, table: TableView): string | undefined {
  if (prompt.kind !== 'player') return prompt.detail;
  if (!table.board) return undefined;
  return prompt.obvious && !plainAnswer(prompt, table) ? 'Name the player' : prompt.detail;
}

/** Answers at once where there is nothing to ask, and otherwise opens the question. */
export function PromptButton({
  prompt,
  primary,
  ...props
}: StepProps & { readonly prompt: Prompt; readonly primary?: boolean }): ReactNode {
  const plain = plainAnswer(prompt, props.table);
  const press = (): void => (plain ? answerTo(prompt, props)(plain) : props.go({ at: 'prompt', prompt: prompt.id }));
  return <StepButton label={prompt.label} detail={detailOf(prompt, props.table)} primary={primary} onClick={press} />;
}

function Watching({ prompt, table, act, go }: StepProps & { readonly prompt: PromptOf<'watch'> }): ReactNode {
  const watch = table.board?.watch;
  const byHand = <StepButton label="Call it by hand" onClick={() => go({ at: 'prompt', prompt: prompt.id })} />;
  if (watch === 'needs-holder') {
    const players = candidatesFor({ side: prompt.play.returning ? 'defense' : 'offense' }, table);
    return (
      <>
        <Question>The camera has lost track. Who has the ball?</Question>
        <PlayerPicker players={players} onPick={({ id }) => act({ type: 'name-holder', id })} />
        {byHand}
      </>
    );
  }
  const howLong = prompt.runSeconds ? ` for ${prompt.runSeconds} s` : '';
  const isLive = watch === 'live';
  const status = isLive
    ? 'Live'
    : table.board?.activity === 'running'
      ? 'Switch off, then on'
      : `Ready: switch on${howLong}`;
  return (
    <>
      <p
        className={styles.watching}
        data-watch={watch}
        data-cue={status}
        data-awaited={isLive ? undefined : status}
        role="status"
      >
        {status}
      </p>
      {isLive ? (
        <StepButton
          key="whistle"
          label="Blow the whistle"
          detail="End the play now"
          data-spoken=""
          onClick={() => act({ type: 'stop' })}
        />
      ) : (
        byHand
      )}
    </>
  );
}

/** The board is the quick way to name a player; the button opens a list of them. */
function TapOrList({ prompt, ...props }: StepProps & { readonly prompt: PromptOf<'player'> }): ReactNode {
  usePlayerTaps(candidatesFor(prompt, props.table), (player) => answerTo(prompt, props)({ player: picked(player) }));
  return (
    <>
      <PromptButton {...props} prompt={prompt} primary />
      {!plainAnswer(prompt, props.table) && (
        <p className={`muted fine-print ${styles.tapHint}`}>or just tap that player on the picture</p>
      )}
    </>
  );
}

function Leading({ prompt, ...props }: StepProps & { readonly prompt: Prompt }): ReactNode {
  const { table } = props;
  if (prompt.kind === 'watch' && table.board) return <Watching {...props} prompt={prompt} />;
  if (prompt.kind === 'player' && (!prompt.among || plainAnswer(prompt, table)))
    return <TapOrList {...props} prompt={prompt} />;
  if (prompt.kind === 'action') return <PromptButton {...props} prompt={prompt} primary />;
  return (
    <>
      {prompt.kind !== 'watch' && (prompt.detail || table.game.scoreboard.instruction !== `${prompt.label}.`) && (
        <Question detail={prompt.detail}>{prompt.label}</Question>
      )}
      <AnswerForm prompt={prompt} table={table} onAnswer={answerTo(prompt, props)} />
    </>
  );
}

function Suspended({ table: { game }, act }: StepProps): ReactNode {
  const settle = (keep: boolean) => (): void => act({ type: 'settle', keep, revision: game.revision });
  return (
    <div className={`stack ${styles.alert}`} role="alert">
      <p data-cue={game.suspended?.question}>{game.suspended?.question}</p>
      <StepGrid>
        {game.suspended?.canKeep && <StepButton label="Keep what fits" onClick={settle(true)} />}
        <StepButton label="Drop them" onClick={settle(false)} />
      </StepGrid>
    </div>
  );
}

/** The one obvious next step, and the few others that are usual here. */
export function NextStep(props: StepProps): ReactNode {
  const { prompts, scoreboard, suspended, revision } = props.table.game;
  const dueId = useClocked(
    (now) =>
      scoreboard.timers.find(
        (timer) => timer.whenUp && timer.runningSince !== undefined && secondsLeft(timer, now) === 0,
      )?.whenUp,
  );
  const next = prompts.find((prompt) => prompt.next);
  // A clock that has run out is offered first, but people decide: a play that is under way is still played.
  const due = prompts.find((prompt) => prompt.id === dueId && prompt !== next);
  const others = prompts.filter((prompt) => prompt !== next && prompt !== due && !prompt.menu);
  return (
    <>
      {suspended?.canKeep && <Suspended {...props} />}
      {due && (
        <div className={`stack ${styles.alert}`} role="alert">
          <Question>Time is up</Question>
          <PromptButton {...props} prompt={due} />
        </div>
      )}
      {next && <Leading key={revision} {...props} prompt={next} />}
      {others.length > 0 && (
        <StepGrid>
          {others.map((prompt) => (
            <PromptButton key={prompt.id} {...props} prompt={prompt} />
          ))}
        </StepGrid>
      )}
      <LineUpSwitch table={props.table} act={props.act} />
      {/* What is missing comes first, so that the obvious step never drops a play. */}
      {suspended && !suspended.canKeep && <Suspended {...props} />}
    </>
  );
}
