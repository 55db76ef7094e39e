import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Act, TableView } from '../../../../engine/table/table-view';
import type { Demo } from '../../../../rules/grid/shared';
import { Message } from '../../../components/controls';
import { appUrl } from '../../../platform/browser/router';
import { demoPath, loadDemo } from '../../../session/game/demos';
import { gameHost } from '../../../session/game/game-host';
import styles from './mat.module.css';

const STEP_MS = 1300;
const READING_MS_PER_LETTER = 45;

/** Plays a rulebook's demo through the ordinary game, until someone makes a move of their own. */
export function DemoBar({ table: { game }, act }: { readonly table: TableView; readonly act: Act }): ReactNode {
  const { rulebook, revision } = game;
  const [demo, setDemo] = useState<Demo>();
  const [paused, setPaused] = useState(false);
  useEffect(() => void loadDemo(rulebook).then(setDemo), [rulebook]);
  useEffect(() => history.replaceState(null, '', appUrl(demoPath(rulebook))), [rulebook]);

  const steps = demo?.steps ?? [];
  const followsScript = gameHost
    .get()
    ?.game.log.entries.every(
      (entry, at) =>
        entry.type === 'answer' &&
        entry.prompt === steps[at]?.prompt &&
        JSON.stringify(entry.answer) === JSON.stringify(steps[at].answer ?? {}),
    );
  const step = followsScript ? steps.at(revision) : undefined;
  const advance = (): void => act({ type: 'answer', prompt: step!.prompt, answer: step!.answer, revision });
  const advanceLater = useEffectEvent(advance);
  useEffect(() => {
    if (!step || paused) return;
    const timer = setTimeout(advanceLater, STEP_MS + READING_MS_PER_LETTER * (step.say?.length ?? 0));
    return () => clearTimeout(timer);
  }, [step, paused]);

  if (!demo) return null;
  if (!step)
    return (
      <Message>
        {game.scoreboard.result ? 'That was the demo.' : 'The demo is yours now: play on. It is not saved.'}
      </Message>
    );
  // The buttons come first: after a reload, "Tap for sound" covers the other corner.
  return (
    <div className={`row ${styles.demo}`}>
      <button onClick={() => setPaused(!paused)}>{paused ? 'Play' : 'Pause'}</button>
      <button data-repeats onClick={advance}>
        Next step
      </button>
      <Message>{steps.slice(0, revision + 1).findLast(({ say }) => say)?.say}</Message>
    </div>
  );
}
