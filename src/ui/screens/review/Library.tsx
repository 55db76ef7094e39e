import { useEffect, useState, type ReactNode } from 'react';
import { ConfirmDelete, Message } from '../../components/controls';
import { sizeText } from '../../components/game/wording';
import { messageOf } from '../../platform/state';
import { deletePlay, onPlayChanged, readMeter } from '../../platform/storage/replay-store';
import type { PlayListing } from '../../platform/storage/retention';
import { GamePlays } from './GamePlays';
import styles from './review.module.css';

const PAGE = 30;

/** The plays on this device, and the room that their video takes. */
export function Library(): ReactNode {
  const [meter, setMeter] = useState<Awaited<ReturnType<typeof readMeter>>>();
  const [fault, setFault] = useState<string>();
  const [count, setCount] = useState(PAGE);
  const [toDelete, setToDelete] = useState<PlayListing>();
  const fail = (error: unknown): void => setFault(messageOf(error));
  useEffect(() => {
    const read = (): void => void readMeter().then(setMeter, fail);
    read();
    return onPlayChanged(read);
  }, []);

  if (fault) return <Message tone="warning">{fault}</Message>;
  if (!meter) return null;
  const { plays, usedBytes, capBytes } = meter;
  const gameIds = [...new Set(plays.slice(0, count).map(({ gameId }) => gameId))];
  // A game is shown whole, so that no down is cut in two.
  const playsOf = (id?: string): PlayListing[] =>
    (id ? plays : plays.slice(0, count)).filter(({ gameId }) => gameId === id);
  const shown = gameIds.flatMap(playsOf).length;
  return (
    <section className="panel stack">
      <h2>Recorded plays</h2>
      <label className={styles.storageMeter}>
        <b>
          Video: {sizeText(usedBytes)} of {sizeText(capBytes)}
        </b>
        <meter value={usedBytes} max={capBytes} />
      </label>
      <p className="muted">When it is full, the oldest undisputed video goes first. Games and their scores never do.</p>
      {plays.length === 0 && <p>None yet. Every play that the camera referees is recorded here.</p>}
      {gameIds.map((id) => (
        <GamePlays key={id ?? ''} gameId={id} plays={playsOf(id)} onDelete={setToDelete} />
      ))}
      {shown < plays.length && <button onClick={() => setCount(shown + PAGE)}>Show older plays</button>}
      {toDelete && (
        <ConfirmDelete
          what="this replay"
          onDelete={() => void deletePlay(toDelete.id).catch(fail)}
          onClose={() => setToDelete(undefined)}
        >
          The video and tracks of “{toDelete.title}” will be gone. Its call stays in the game.
        </ConfirmDelete>
      )}
    </section>
  );
}
