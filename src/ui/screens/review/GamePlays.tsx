import { useEffect, useState, type ReactNode } from 'react';
import { filmDownsOf, type FilmDown } from '../../../engine/film/downs';
import { asideIn, kindIn, verdictIn } from '../../../engine/review/standing';
import { ASIDE_NAMES, VERDICT_NAMES } from '../../../engine/review/words';
import { cached } from '../../../geometry';
import { foulName } from '../../../rules/football/shared/words';
import { Link } from '../../components/controls';
import { sizeText, WHEN } from '../../components/game/wording';
import { Thumbnail } from '../../components/production/Thumbnail';
import { filmPath, reviewPath } from '../../platform/browser/paths';
import type { PlayListing } from '../../platform/storage/retention';
import { titleOf } from '../../session/game/export';
import { catchUpWith } from '../../session/recording/follow-games';
import styles from './review.module.css';

type Props = {
  readonly gameId?: string;
  /** The latest first. */
  readonly plays: readonly PlayListing[];
  readonly onDelete: (play: PlayListing) => void;
};

type RowProps = { readonly play: PlayListing; readonly isInDown: boolean; readonly onDelete: () => void };

function Row({ play, isInDown, onDelete }: RowProps): ReactNode {
  const { id, title, madeAt, ruling, inGame, videoBytes } = play;
  const verdict = inGame ? verdictIn(inGame)?.verdict : play.verdict;
  const aside = inGame ? asideIn(inGame) : play.aside;
  return (
    <li>
      <Link to={reviewPath(id)}>
        <span>
          <b>
            {foulName((inGame && kindIn(inGame)) ?? ruling.kind)}
            {!isInDown && ` · ${title}`}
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

/** One game's recorded plays, down by down. A run that no longer counts, or has no game here, stands by itself. */
export function GamePlays({ gameId, plays, onDelete }: Props): ReactNode {
  const [game, setGame] = useState<{ title?: string; downs: readonly FilmDown[] }>();
  const changes = JSON.stringify(plays.map(({ inGame }) => inGame?.at));
  useEffect(() => {
    if (!gameId) return;
    // It may have been corrected where its plays were not at hand, and brought here as a file.
    void catchUpWith(gameId).then((latest) =>
      setGame(latest ? { title: titleOf(latest.log), downs: filmDownsOf(latest) } : { downs: [] }),
    );
  }, [gameId, changes]);
  if (gameId && !game) return null;

  const downOf = ({ id }: PlayListing): FilmDown | undefined =>
    game?.downs.find(({ runs }) => runs.some(({ evidence }) => evidence === id));
  const groups = new Map<FilmDown | PlayListing, PlayListing[]>();
  for (const play of plays) cached(groups, downOf(play) ?? play, () => []).unshift(play);
  return (
    <section className="stack tight">
      <div className="row spread">
        <h3>{game?.title ?? (gameId ? 'A game that is not on this device' : 'Single plays')}</h3>
        {gameId && game?.title && (
          <Link to={filmPath(gameId)} className="button">
            Film and highlights
          </Link>
        )}
      </div>
      {[...groups.values()].map((runs) => {
        const down = downOf(runs[0]);
        const filmed = runs.findLast(({ videoBytes }) => videoBytes > 0);
        return (
          <article key={runs[0].id} className={styles.down} aria-label={down?.situation}>
            <div>{filmed && <Thumbnail playId={filmed.id} />}</div>
            {down && (
              <p>
                <span className="eyebrow">
                  {down.period} · {down.situation}
                </span>{' '}
                {down.call.text}
              </p>
            )}
            <ul className="rows">
              {runs.map((play) => (
                <Row key={play.id} play={play} isInDown={down !== undefined} onDelete={() => onDelete(play)} />
              ))}
            </ul>
          </article>
        );
      })}
    </section>
  );
}
