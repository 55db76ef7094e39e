import { useState, type ReactNode } from 'react';
import type { GameSummary } from '../../../engine/game/summary';
import { counted } from '../../../rules/core';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { sizeText, WHEN } from '../../components/game/wording';
import { download } from '../../platform/browser/download';
import { filmPath } from '../../platform/browser/paths';
import { listGames } from '../../platform/storage/games';
import { listPlays } from '../../platform/storage/replay-store';
import { useStored } from '../../platform/storage/use-stored';
import { deleteVideo, listVideos } from '../../platform/video-store/folders';
import { titleOf } from '../../session/game/export';

type Shelf = { readonly games: GameSummary[]; readonly filmed: ReadonlySet<unknown>; readonly recordings: File[] };

const PAGE = 20;

const isFootball = ({ header }: GameSummary): boolean =>
  RULEBOOKS.some(({ id, surface }) => id === header.rulebook && surface === 'field');

const readShelf = async (): Promise<Shelf> => ({
  games: (await listGames()).filter(isFootball),
  filmed: new Set((await listPlays()).filter(({ videoBytes }) => videoBytes > 0).map(({ gameId }) => gameId)),
  recordings: await listVideos('recordings'),
});

export function FilmShelf(): ReactNode {
  const { value: shelf, fault, change } = useStored(readShelf);
  const [count, setCount] = useState(PAGE);
  const [toDelete, setToDelete] = useState<File>();
  return (
    <Page title="Game film">
      <Message tone="error">{fault}</Message>
      {shelf && shelf.recordings.length > 0 && (
        <section className="panel stack">
          <h2>{counted(shelf.recordings.length, 'program recording')}</h2>
          <ul className="rows">
            {shelf.recordings.map((file) => (
              <li key={file.name}>
                <button className="plain" onClick={() => download(file.name, file)}>
                  <span>
                    <b>{file.name}</b>
                    <small>
                      {WHEN.format(file.lastModified)} · {sizeText(file.size)}
                    </small>
                  </span>
                  <span className="badge">Save</span>
                </button>
                <button className="quiet" aria-label={`Delete ${file.name}`} onClick={() => setToDelete(file)}>
                  ✕
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {shelf && (
        <section className="panel stack">
          <h2>Games</h2>
          <p className="muted">Watch a game down by down, make its highlights, or copy its recap.</p>
          {shelf.games.length === 0 && (
            <Message action={<Link to="/new-game">Start a game</Link>}>
              None yet. Every play that the camera referees is filmed.
            </Message>
          )}
          <ul className="rows">
            {shelf.games.slice(0, count).map(({ header, result, period, playedAt }) => (
              <li key={header.id}>
                <Link to={filmPath(header.id)}>
                  <span>
                    <b>{titleOf(header)}</b>
                    <small>
                      {result?.text ?? period} · {WHEN.format(playedAt)}
                    </small>
                  </span>
                  {shelf.filmed.has(header.id) ? <span className="badge good">Video</span> : <small>Recap only</small>}
                </Link>
              </li>
            ))}
          </ul>
          {shelf.games.length > count && <button onClick={() => setCount(count + PAGE)}>Show older games</button>}
        </section>
      )}
      {toDelete && (
        <ConfirmDelete
          what="this recording"
          onDelete={() => void change(() => deleteVideo('recordings', toDelete.name))}
          onClose={() => setToDelete(undefined)}
        >
          Line Judge’s copy of “{toDelete.name}” will be gone. One that you have saved stays.
        </ConfirmDelete>
      )}
    </Page>
  );
}
