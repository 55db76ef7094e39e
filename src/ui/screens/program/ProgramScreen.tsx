import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Link } from '../../components/controls';
import { Graphics } from '../../components/graphics/Graphics';
import { readOptions } from '../../components/graphics/options';
import { useRoute } from '../../platform/browser/router';
import { thisDevice } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { createDirector } from './director';
import { createPainter } from './painter';
import overlay from '../../components/graphics/overlay.module.css';
import styles from './program.module.css';

const BUTTONS_SHOWN_MS = 2500;

const toggleFullScreen = (): void =>
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());

/** The finished picture: the referee's video with the graphics on it. */
export default function ProgramScreen(): ReactNode {
  const { query } = useRoute();
  const { options, faults } = useMemo(() => readOptions(query), [query]);
  const ownTable = useStore(thisDevice).table;
  const table = query.has('table') ? options.table : ownTable;
  const director = useMemo(() => createDirector(table), [table]);
  const { hasPicture, video: feed, isOffAir, replay, note } = useStore(director.state);
  const { game } = useStore(director.coverage.news);
  const video = useRef<HTMLCanvasElement>(null);
  const lines = useRef<HTMLCanvasElement>(null);
  const [pointedAt, setPointedAt] = useState(0);

  useEffect(
    () => director.start(createPainter(video.current!, lines.current!, options)),
    [director, video, lines, options],
  );
  useEffect(() => {
    document.title = 'Program · Line Judge';
    const press = ({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (repeat || ctrlKey || metaKey || altKey) return;
      if (key.toLowerCase() === 'r') void director.toggleReplay();
      if (key.toLowerCase() === 'f') toggleFullScreen();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [director]);
  useEffect(() => {
    const timer = setTimeout(setPointedAt, BUTTONS_SHOWN_MS, 0);
    return () => clearTimeout(timer);
  }, [pointedAt]);

  const isDark = !hasPicture && !replay;
  const point = ({ timeStamp }: { timeStamp: number }): void => setPointedAt(timeStamp);
  return (
    <main
      className={`${styles.program} ${pointedAt || !game ? styles.pointed : ''}`}
      onPointerMove={point}
      onPointerDown={point}
    >
      <Graphics coverage={director.coverage} options={options} faults={note ? [note] : replay ? [] : faults}>
        <canvas ref={video} hidden={isDark} role="img" aria-label="The board" />
        <canvas ref={lines} hidden={isDark} role="img" aria-label="Lines and marks on the field" />
        {replay && <p className={overlay.replay}>Replay</p>}
      </Graphics>
      {!game && (
        <div className={`stack ${styles.waiting}`}>
          <h1>No game is on table {table} in this browser</h1>
          <p>Start or open one in another window, and its picture appears here.</p>
        </div>
      )}
      {game && !replay && (isOffAir || feed === 'lost') && (
        <div className={`stack ${styles.waiting}`} role="alert">
          <h1>{isOffAir ? 'Off the air' : 'No picture'}</h1>
          <p>{isOffAir ? `No window has this game open on table ${table}.` : 'The camera has stopped.'}</p>
        </div>
      )}
      <div className={`row ${styles.buttons}`}>
        <button aria-pressed={replay !== undefined} onClick={director.toggleReplay}>
          Replay <kbd>R</kbd>
        </button>
        <button onClick={toggleFullScreen}>
          Full screen <kbd>F</kbd>
        </button>
        <Link to={`/broadcast?table=${table}`} className="button">
          Set up
        </Link>
      </div>
    </main>
  );
}
