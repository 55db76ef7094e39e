import type { ReactNode } from 'react';
import type { GameSummary } from '../../../engine/game/summary';
import type { Playoffs } from '../../../engine/tournament/playoffs';
import type { Match } from '../../../engine/tournament/schedule';
import { Link } from '../../components/controls';
import { gamePath, sheetPath } from '../../platform/browser/paths';
import styles from './tournament.module.css';

type Props = {
  readonly tournamentId: string;
  /** This tournament's games that are on this device. */
  readonly games: readonly GameSummary[];
  readonly onScore: (match: Match) => void;
};

function MatchCard({ match, tournamentId, games, onScore }: Props & { readonly match: Match }): ReactNode {
  const { coaches, result } = match;
  const title = `${coaches[0].name} v ${coaches[1].name}`;
  const isOfMatch = ({ header: { tags, teams } }: GameSummary): boolean =>
    tags?.match === match.id && teams.every(({ name }, side) => name === coaches[side].name);
  const game = games.find((each) => (result ? each.header.id === result.game?.id : !each.result && isOfMatch(each)));
  const start = `/new-game?${new URLSearchParams({ tournament: tournamentId, match: match.id })}`;
  return (
    <div className={`panel ${styles.match}`} role="group" aria-label={title}>
      <span className="eyebrow">
        {match.group}
        {result?.winner === null && ' · tie'}
        {result?.wonBy && ` · ${result.wonBy}`}
      </span>
      {coaches.map(({ id, name, team }, side) => (
        <p key={id} className={result?.winner === side ? styles.won : ''}>
          <span>
            {name} <small className="muted">{team}</small>
          </span>
          {result?.winner === side && <span className="badge good">Won</span>}
          {result && <small className="muted">{result.yards[side]} yd</small>}
          <b>{result?.points[side]}</b>
        </p>
      ))}
      <div className="row">
        {(game || !result) && (
          <Link to={game ? (result ? sheetPath : gamePath)(game.header.id) : start} className="button">
            {game ? (result ? 'Score sheet' : 'Resume') : 'Play'}
          </Link>
        )}
        <button className="quiet" onClick={() => onScore(match)}>
          {result ? 'Change result' : 'Enter result'}
        </button>
      </div>
    </div>
  );
}

export function Schedule({ season, ...props }: Props & { readonly season: readonly Match[] }): ReactNode {
  return [...new Set(season.map(({ round }) => round))].map((round) => (
    <section key={round} className="stack">
      <h2>Round {round}</h2>
      <div className={styles.matches}>
        {season.map((match) => match.round === round && <MatchCard key={match.id} {...props} match={match} />)}
      </div>
    </section>
  ));
}

export function Bracket({ playoffs: { rounds, seeds }, ...props }: Props & { readonly playoffs: Playoffs }): ReactNode {
  return (
    <>
      <p className="muted">
        {seeds.length > 0
          ? `Seeds: ${seeds.map(({ name }, at) => `${at + 1} ${name}`).join(', ')}.`
          : 'The bracket fills when the last season game is in: division winners first, then the best of the rest.'}
      </p>
      <div className={styles.bracket}>
        {rounds.map(({ name, slots }) => (
          <section key={name} className="stack">
            <h2>{name}</h2>
            <div className="stack">
              {slots.map(({ match, coaches }, at) =>
                match ? (
                  <MatchCard key={at} {...props} match={match} />
                ) : (
                  <div key={at} className={`panel muted ${styles.match}`}>
                    {coaches.map((coach, side) => (
                      <p key={side}>{coach?.name ?? 'To be decided'}</p>
                    ))}
                  </div>
                ),
              )}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
