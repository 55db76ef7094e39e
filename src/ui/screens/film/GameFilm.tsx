import { useState, type ReactNode } from 'react';
import type { FilmDown } from '../../../engine/film/downs';
import { highlightsOf, wholeGameOf } from '../../../engine/film/highlights';
import { Choice, Link, Message, Page } from '../../components/controls';
import { gamePath } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { titleOf } from '../../session/game/export';
import { DownCard } from './DownCard';
import type { Order } from './make-reel';
import { Recap } from './Recap';
import { pathOf, type ReelChoices } from './reel-address';
import { ReelDialog } from './ReelDialog';
import { RunningOrder } from './RunningOrder';
import { useFilm, type Film } from './use-film';
import { WatchDialog } from './WatchDialog';
import styles from './film.module.css';

type Props = { readonly choices: ReelChoices; readonly makesAtOnce: boolean };

const SHAPE_NAMES = [
  ['wide', 'Wide'],
  ['upright', 'Upright'],
] as const;

function Desk({ film, choices, makesAtOnce }: Props & { readonly film: Film }): ReactNode {
  const { game, view, downs, videoOf, isWaiting } = film;
  const { plays, shape, follows } = choices;
  const hasVideo = (down: FilmDown): boolean => videoOf(down) !== undefined;
  const isFilmed = downs.some(hasVideo);
  const chosen = plays?.flatMap((id) => downs.find((down) => down.id === id) ?? []) ?? highlightsOf(downs, hasVideo);
  const [order, setOrder] = useState<Order>();
  const [watched, setWatched] = useState<FilmDown>();
  const [hasBegun, setBegun] = useState(!makesAtOnce);

  const choose = (change: Partial<ReelChoices>): void => navigate(pathOf({ ...choices, ...change }), { replace: true });
  const arrange = (list: readonly FilmDown[]): void => choose({ plays: list.map(({ id }) => id) });
  const make = (kind: Order['kind']): void =>
    setOrder({ game, kind, shape, follows, downs: kind === 'highlights' ? chosen : wholeGameOf(downs, hasVideo) });
  function toggle(down: FilmDown): void {
    if (chosen.includes(down)) return arrange(chosen.filter((each) => each !== down));
    const later = chosen.findIndex((each) => downs.indexOf(each) > downs.indexOf(down));
    arrange(later < 0 ? [...chosen, down] : chosen.toSpliced(later, 0, down));
  }
  if (!hasBegun && !isWaiting) {
    setBegun(true);
    if (isFilmed) make('highlights');
  }
  function closeReel(): void {
    setOrder(undefined);
    choose({});
  }

  const periods = [...new Set(downs.map(({ period }) => period))];
  return (
    <div className={styles.desk}>
      <div className="stack">
        {isWaiting && <Message>The last play’s video is on its way.</Message>}
        {view.suspended && <Message tone="warning">Plays that a correction has put on hold are left out.</Message>}
        {!isFilmed && !isWaiting && (
          <Message>
            This game has no video on this device. Plays are filmed by the device whose camera referees them.
          </Message>
        )}
        {isFilmed && (
          <section className="panel stack" aria-label="Highlights">
            <button
              className="primary big"
              disabled={isWaiting || chosen.length === 0}
              onClick={() => make('highlights')}
            >
              Make highlights
            </button>
            <Choice
              label="Shape"
              bare
              options={SHAPE_NAMES}
              value={shape}
              onChange={(each) => choose({ shape: each })}
            />
            <label className="check">
              <input type="checkbox" checked={follows} onChange={() => choose({ follows: !follows })} />
              Pan and zoom to follow the carrier
            </label>
            <RunningOrder downs={chosen} onChange={arrange} />
            {plays && <button onClick={() => choose({ plays: undefined })}>Pick the plays for me</button>}
            <button disabled={isWaiting} onClick={() => make('whole-game')}>
              Whole game, dead time cut
            </button>
          </section>
        )}
        <Recap view={view} downs={downs} />
      </div>
      <div className="stack">
        {periods.map((period) => (
          <section key={period} className="stack tight">
            <h2>{period}</h2>
            <ol className={styles.downs}>
              {downs
                .filter((down) => down.period === period)
                .map((down) => (
                  <DownCard
                    key={down.id}
                    down={down}
                    video={videoOf(down)}
                    isChosen={chosen.includes(down)}
                    onWatch={() => setWatched(down)}
                    onToggle={isFilmed ? () => toggle(down) : undefined}
                  />
                ))}
            </ol>
          </section>
        ))}
      </div>
      {order && <ReelDialog order={order} onClose={closeReel} />}
      {watched && <WatchDialog down={watched} follows={follows} onClose={() => setWatched(undefined)} />}
    </div>
  );
}

export function GameFilm(props: Props): ReactNode {
  const { gameId } = props.choices;
  const { value: film, fault } = useFilm(gameId);
  const actions = (
    <>
      <Link to="/film" className="button quiet">
        All film
      </Link>
      {film && (
        <Link to={gamePath(gameId)} className="button">
          To the game
        </Link>
      )}
    </>
  );
  return (
    <Page title={film ? `Film: ${titleOf(film.view)}` : 'Game film'} actions={actions} wide>
      <Message tone="error">{fault}</Message>
      {film && <Desk {...props} film={film} />}
    </Page>
  );
}
