import { useEffect, useState, type ReactNode } from 'react';
import { isCall } from '../../../engine/game/sheets';
import type { GameView } from '../../../engine/game/view';
import { Message } from '../../components/controls';
import { hearKeys } from '../../components/game/use-keys';
import { scoreWords, sentences } from '../../components/game/wording';
import { gamePath } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { say } from '../../platform/sound/speech';
import { useStore } from '../../platform/state';
import styles from './score-sheet.module.css';

const KEYS = 'Next reads on, and Undo goes back to the game';

function linesOf(view: GameView): string[] {
  const figures = view.boxScore.flatMap(({ columns, rows }) =>
    rows.map(([name, ...cells]) => `${name}: ${cells.map((cell, at) => `${columns[at + 1]} ${cell}`).join(', ')}`),
  );
  const plays = view.playByPlay.filter((line) => isCall(line) && line.status === 'stands');
  return [
    sentences([scoreWords(view), KEYS]),
    ...figures,
    ...plays.map(({ situation, play, text }) => sentences([situation, play, text])),
  ];
}

/** The sheet a line at a time, in large type and aloud, for a clicker. */
export function ByEar({ view }: { readonly view: GameView }): ReactNode {
  const [lines] = useState(() => linesOf(view));
  const { upsideDown } = useStore(preferences);
  const [at, setAt] = useState(0);
  useEffect(() => say(lines[at]), [lines, at]);
  useEffect(
    () =>
      hearKeys(true, (key) => {
        if (key === 'undo' || key === 'confirm') navigate(gamePath(view.gameId));
        else setAt((before) => (before + (key === 'next' ? 1 : lines.length - 1)) % lines.length);
      }),
    [lines, view.gameId],
  );
  return (
    <div className={`${styles.byEar} ${upsideDown ? styles.upsideDown : ''}`}>
      <Message>{lines[at]}</Message>
    </div>
  );
}
