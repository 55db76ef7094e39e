import { useEffect, useState, type ReactNode } from 'react';
import { asideIn, kindIn, verdictIn } from '../../../engine/review/standing';
import { ASIDE_NAMES, VERDICT_NAMES } from '../../../engine/review/words';
import { foulName } from '../../../rules/football/shared/words';
import { ConfirmDelete, Link, Message } from '../../components/controls';
import { WHEN } from '../../components/game/wording';
import { reviewPath } from '../../platform/browser/paths';
import { messageOf } from '../../platform/state';
import { deletePlay, onPlayChanged, readMeter } from '../../platform/storage/replay-store';
import type { PlayListing } from '../../platform/storage/retention';
import { catchUpWith } from '../../session/recording/follow-games';
import styles from './review.module.css';

const PAGE = 30;

const sizeText = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${Number((bytes / 1e9).toFixed(1))} GB`;

function Row({ play, onDelete }: { readonly play: PlayListing; readonly onDelete: () => void }): ReactNode {
  const { id, title, madeAt, ruling, inGame, videoBytes } = play;
  const verdict = inGame ? verdictIn(inGame)?.verdict : play.verdict;
  const aside = inGame ? asideIn(inGame) : play.aside;
  return (
    <li>
      <Link to={reviewPath(id)}>
        <span>
          <b>
            {foulName((inGame && kindIn(inGame)) ?? ruling.kind)} · {title}
          </b>
          <small>
            {WHEN.format(madeAt)} · {videoBytes ? sizeText(videoBytes) : 'tracks only'}
          </small>
        </span>
        {aside && <span className="badge error">{ASIDE_NAMES[aside]}</span>}
        {verdict && <span className="badge good">{VERDICT_NAMES[verdict]}</span>}
        {!ruling.certain && !verdict && <span className="badge warning">Too close</span>}
      </Link>
      <button className="quiet" aria-label={`Delete ${title}`} onClick={onDelete}>
        ✕
      </button>
    </li>
  );
}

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

  // A game may have been corrected where its plays were not at hand, and brought here as a file.
  const gameIds = JSON.stringify([...new Set(meter?.plays.slice(0, count).flatMap(({ gameId }) => gameId ?? []))]);
  useEffect(() => void catchUpWith(JSON.parse(gameIds)), [gameIds]);

  if (fault) return <Message tone="warning">{fault}</Message>;
  if (!meter) return null;
  const { plays, usedBytes, capBytes } = meter;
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
      <ul className="rows">
        {plays.slice(0, count).map((play) => (
          <Row key={play.id} play={play} onDelete={() => setToDelete(play)} />
        ))}
      </ul>
      {plays.length > count && <button onClick={() => setCount(count + PAGE)}>Show older plays</button>}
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
