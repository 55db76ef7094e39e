import { useRef, useState, type ReactNode } from 'react';
import type { Previewer } from '../../../engine/game/preview';
import type { Act, TableView } from '../../../engine/table/table-view';
import { capitalized } from '../../../rules/core';
import { say } from '../../platform/sound/speech';
import { Message } from '../controls';
import { AnswerForm } from './AnswerForm';
import { BoardFaults } from './BoardFaults';
import { CallActions, CallCard, CallRule, type Replays } from './Call';
import { Change, ChangeTo, ConfirmCorrection, Respot } from './Correction';
import { answerTo, NextStep, PromptButton, type StepProps } from './NextStep';
import type { Go, Place } from './place';
import { LastPlayCredits } from './PlayCredits';
import { PlayerEditor } from './PlayerEditor';
import { PlayerPicker } from './PlayerPicker';
import { PlayList } from './PlayList';
import { ReplayStep } from './ReplayStep';
import { StepButton, StepGrid } from './StepButton';
import { useKeys } from './use-keys';
import { playerLabel } from './player-label';
import { stateOfPlay } from './wording';
import styles from './controls.module.css';

type Props = {
  readonly table: TableView;
  readonly act: Act;
  readonly preview: Previewer;
  /** Every step is on a clicker's keys, one at a time, in large type. */
  readonly handsOff?: boolean;
  /** This device holds the video, so calls can be replayed. */
  readonly replays?: boolean;
  /** A small picture for the last call's card. */
  readonly closeUp?: ReactNode;
  /** This device's own buttons, for the end of the "More" list and for when the game is over. */
  readonly more?: ReactNode;
  readonly whenOver?: ReactNode;
  /** This device's own steps, which take the place of the game's next one. */
  readonly first?: ReactNode;
};

type Screen = { readonly title?: string; readonly body: ReactNode };

const replaysOn = ({ replays, handsOff }: Props): Replays =>
  replays ? (handsOff ? 'on-board' : 'in-booth') : undefined;

function More({ children, ...props }: StepProps & { readonly children: ReactNode }): ReactNode {
  const { table, go } = props;
  const menus = [...new Set(table.game.prompts.flatMap(({ menu }) => menu ?? []))];
  return (
    <StepGrid>
      {menus.map((title) => (
        <StepButton key={title} label={title} onClick={() => go({ at: 'menu', title })} />
      ))}
      <StepButton label="Play by play" onClick={() => go({ at: 'plays' })} />
      {table.board && <StepButton label="Players and roles" onClick={() => go({ at: 'players' })} />}
      {children}
    </StepGrid>
  );
}

/** What a place shows, or nothing if the game has moved on from it. */
function screenAt(place: Place, step: StepProps, props: Props): Screen | undefined {
  const { table, go } = step;
  const { prompts, lastCall, underReview } = table.game;
  switch (place.at) {
    case 'next':
      return undefined;
    case 'more':
      return { title: 'More', body: <More {...step}>{props.more}</More> };
    case 'plays':
      return { title: 'Play by play', body: <PlayList {...step} /> };
    case 'menu': {
      const listed = prompts.filter(({ menu }) => menu === place.title);
      return {
        title: place.title,
        body: listed.map((prompt) => <PromptButton key={prompt.id} {...step} prompt={prompt} />),
      };
    }
    case 'prompt': {
      const prompt = prompts.find(({ id }) => id === place.prompt);
      return (
        prompt && {
          title: prompt.label,
          body: <AnswerForm prompt={prompt} table={table} onAnswer={answerTo(prompt, step)} />,
        }
      );
    }
    case 'players':
      return {
        title: 'Tap a player',
        body: <PlayerPicker players={table.board?.players ?? []} onPick={({ id }) => go({ at: 'player', id })} />,
      };
    case 'player': {
      const player = table.board?.players.find(({ id }) => id === place.id);
      return player && { title: capitalized(playerLabel(player)), body: <PlayerEditor {...step} player={player} /> };
    }
    case 'confirm':
      return {
        title: 'What will change',
        body: <ConfirmCorrection command={place.command} preview={props.preview} act={step.act} />,
      };
    default: {
      const call = [lastCall, underReview, table.inspected].find((each) => each?.id === place.entry);
      if (!call) return { title: 'The call', body: null };
      const isCorrection = place.at !== 'call' && place.at !== 'replay';
      const body = (
        <>
          {/* In large type there is room for the call or for its correction. */}
          {!(isCorrection && props.handsOff) && <CallCard call={call} isSpoken />}
          {place.at === 're-spot' && <Respot {...step} call={call} />}
          {place.at === 'change' && <Change {...step} call={call} />}
          {place.at === 'instead' && <ChangeTo {...step} call={call} promptId={place.prompt} />}
          {place.at === 'replay' && call.evidence && <ReplayStep evidence={call.evidence} />}
          {place.at === 'call' && <CallActions {...step} call={call} replays={replaysOn(props)} />}
          {place.at === 'call' && <CallRule call={call} />}
        </>
      );
      const titles = {
        call: 'The call',
        change: 'Change the call',
        instead: 'Change the call',
        're-spot': 'Re-spot',
        replay: 'Replay',
      };
      return { title: titles[place.at], body };
    }
  }
}

function Main({ step, ...props }: Props & { readonly step: StepProps }): ReactNode {
  const { scoreboard, lastCall, underReview } = step.table.game;
  const call = underReview ?? lastCall;
  return (
    <>
      <h2 className={styles.instruction} data-cue={scoreboard.result ? undefined : scoreboard.instruction}>
        {scoreboard.result?.text ?? scoreboard.instruction}
      </h2>
      {scoreboard.result && props.whenOver}
      <NextStep {...step} />
      <BoardFaults table={step.table} handsOff={props.handsOff} />
      {call && (
        <section className={`stack tight ${styles.lastCall}`} aria-label="Last call">
          <CallCard
            call={call}
            underReview={call === underReview}
            picture={call.id === lastCall?.id && props.closeUp}
          />
          {!props.handsOff && <LastPlayCredits {...step} />}
          <CallActions {...step} call={call} replays={replaysOn(props)} />
          <CallRule call={call} />
        </section>
      )}
      {props.handsOff && <StepButton label="Say it again" onClick={() => say(stateOfPlay(step.table))} />}
    </>
  );
}

/** Everything that people can do to a game. It knows only `table` and `act`, so a remote draws the very same controls. */
export function Controls(props: Props): ReactNode {
  const { table, act, handsOff = false } = props;
  const { revision, undo } = table.game;
  // Any new entry, from whichever device, brings the controls back to the next step.
  const [visited, setVisited] = useState({ revision, trail: [] as readonly Place[] });
  const trail = visited.revision === revision ? visited.trail : [];
  const go: Go = (place) => {
    if ('entry' in place) act({ type: 'inspect', entry: place.entry });
    setVisited({ revision, trail: [...trail.filter(({ at }) => at !== place.at), place] });
  };
  const step = { table, act, go };
  const screen = screenAt(trail.at(-1) ?? { at: 'next' }, step, props);
  const panel = useRef<HTMLElement>(null);
  const position = useKeys(panel, handsOff, `${revision} ${JSON.stringify(trail)}`);
  return (
    <section
      ref={panel}
      className={`panel stack ${styles.controls} ${handsOff ? styles.oneAtATime : ''}`}
      aria-label="Controls"
    >
      <div className={`stack grow ${styles.body}`} key={trail.length}>
        <Message tone="warning">{table.refusal}</Message>
        {screen && (
          <h2 className={styles.instruction} data-cue={screen.title}>
            {screen.title}
          </h2>
        )}
        {screen ? screen.body : (props.first ?? <Main {...props} step={step} />)}
      </div>
      <footer>
        {screen ? (
          <StepButton
            label="Back"
            data-key="undo"
            onClick={() => setVisited({ revision, trail: trail.slice(0, -1) })}
          />
        ) : (
          <>
            <StepButton
              label="Undo"
              detail={undo ?? 'Nothing yet'}
              data-key="undo"
              data-spoken={`Undo: ${undo}`}
              disabled={!undo}
              onClick={() => act({ type: 'undo', revision })}
            />
            <StepButton label="More" onClick={() => go({ at: 'more' })} />
          </>
        )}
      </footer>
      {handsOff && <p className={`muted ${styles.cursorPosition}`}>{position}</p>}
    </section>
  );
}
