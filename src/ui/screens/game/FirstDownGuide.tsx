import { useEffect, useState, type ReactNode } from 'react';
import { Link } from '../../components/controls';
import { gamePath, guidePath } from '../../platform/browser/paths';
import { guide, reachStage } from '../../platform/settings/guide';
import { useStore } from '../../platform/state';
import { gameHost } from '../../session/game/game-host';
import { table } from '../../session/game/table';
import { tipAt, TIPS } from './first-down-tips';
import styles from './first-down.module.css';

/** A few words at each step of a newcomer's first down. They stand above the picture, where they hide no player. */
export function FirstDownGuide(): ReactNode {
  const { stage } = useStore(guide);
  const view = useStore(table);
  const hasRun = useStore(gameHost)?.game.fold.steps.some(({ prompt }) => prompt.kind === 'watch') ?? false;
  /** The guide is over with the first call, but its last words stay up until the game moves on. */
  const [calledAt, setCalledAt] = useState<number>();

  const isOn = stage === 'set-up' || stage === 'first-down';
  const tip = view && tipAt(view, hasRun);
  const isOver = isOn && tip === 'call';
  if (isOver && calledAt === undefined) setCalledAt(view?.game.revision);
  useEffect(() => {
    if (isOver) reachStage('done');
  }, [isOver]);

  if (!view || !tip || !(isOn || calledAt === view.game.revision)) return null;
  const isSettingUp = stage === 'set-up' && tip === 'toss';
  // Without the camera the controls ask for taps, and these words would mislead.
  if (!view.board && !isSettingUp) return null;

  function dismiss(): void {
    setCalledAt(undefined);
    reachStage('done');
  }

  return (
    <aside className={styles.tip} aria-label="First down guide">
      <p aria-live="polite">
        {isSettingUp ? (
          <>
            To play from a phone, tap <b>Pair a phone</b> first.{' '}
            <Link to={guidePath({ step: 'mount', next: gamePath(view.game.gameId) })}>Then mount the camera</Link>
          </>
        ) : (
          TIPS[tip]
        )}
      </p>
      <button className="quiet" aria-label="Hide the guide" onClick={dismiss}>
        ✕
      </button>
    </aside>
  );
}
