import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { Link, Message } from '../../components/controls';
import { Graphics } from '../../components/graphics/Graphics';
import { readOptions } from '../../components/graphics/options';
import { navigate, useRoute } from '../../platform/browser/router';
import { thisDevice } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { createDirector } from './director';
import { createMonitor } from './monitor';
import { RecordButton } from './RecordButton';
import { useRecording } from './use-recording';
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
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointedAt, setPointedAt] = useState(0);
  const recording = useRecording(director, canvas, options);
  const follows = query.has('follow');

  const look = useEffectEvent(() => ({ ...options, follows, size: recording.size }));
  useEffect(() => director.start(createMonitor(canvas.current!, () => look())), [director]);
  useEffect(() => director.repaint(), [director, options, recording.size]);
  function toggleFollow(): void {
    const next = new URLSearchParams(query);
    if (follows) next.delete('follow');
    else next.set('follow', '');
    navigate(`/program?${next}`, { replace: true });
  }
  const press = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (repeat || ctrlKey || metaKey || altKey) return;
    if (key.toLowerCase() === 'r') void director.toggleReplay();
    if (key.toLowerCase() === 'c') toggleFollow();
    if (key.toLowerCase() === 'f') toggleFullScreen();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  useEffect(() => {
    document.title = `${recording.size ? '● Recording' : 'Program'} · Line Judge`;
  }, [recording.size]);
  useEffect(() => {
    const timer = setTimeout(setPointedAt, BUTTONS_SHOWN_MS, 0);
    return () => clearTimeout(timer);
  }, [pointedAt]);

  const isDark = !hasPicture && !replay;
  const notes = [recording.fault ?? note ?? (replay ? [] : faults)].flat();
  const point = ({ timeStamp }: { timeStamp: number }): void => setPointedAt(timeStamp);
  return (
    <main
      className={`${styles.program} ${pointedAt || !game ? styles.pointed : ''}`}
      onPointerMove={point}
      onPointerDown={point}
    >
      <Graphics coverage={director.coverage} options={options} faults={notes} onAnnounce={recording.announce}>
        <canvas ref={canvas} className={isDark ? styles.dark : undefined} role="img" aria-label="The board" />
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
        <button aria-pressed={follows} onClick={toggleFollow}>
          Follow the carrier <kbd>C</kbd>
        </button>
        <RecordButton recording={recording} />
        <button onClick={toggleFullScreen}>
          Full screen <kbd>F</kbd>
        </button>
        <Link to={`/broadcast?table=${table}`} target={recording.size && '_blank'} className="button">
          Set up
        </Link>
        {recording.saved && <Message tone="good">Saved as {recording.saved}</Message>}
      </div>
    </main>
  );
}
