import type { ReactNode } from 'react';
import type { GameSummary } from '../../../engine/game/summary';
import { roundDaysOf } from '../../../engine/tournament/amendments';
import { isOpen, type Match } from '../../../engine/tournament/match';
import type { Playoffs } from '../../../engine/tournament/playoffs';
import { coachesFinder } from '../../../engine/tournament/team-names';
import type { Tournament } from '../../../engine/tournament/tournament';
import { Link } from '../../components/controls';
import { gamePath, sheetPath } from '../../platform/browser/paths';
import { Scoreline } from './Scoreline';
import { dayText, matchTitle, sectionsOf } from './season-text';
import seasonStyles from './season.module.css';
import { TeamName } from './TeamName';
import styles from './tournament.module.css';

type Props = {
  readonly tournament: Tournament;
  /** This tournament's games that are on this device. */
  readonly games: readonly GameSummary[];
  readonly onScore: (match: Match) => void;
  readonly onDate: (match: Match) => void;
};

type CardProps = Props & { readonly match: Match; readonly roundDay?: string };

function MatchCard({ match, roundDay, tournament, games, onScore, onDate }: CardProps): ReactNode {
  const { coaches, result } = match;
  const isOfMatch = ({ header: { tags, teams } }: GameSummary): boolean =>
    tags?.match === match.id &&
    coachesFinder(tournament.coaches)(
      teams.map(({ name }) => name),
      match.id,
    ).every((coach) => coaches.some(({ id }) => id === coach?.id));
  const game = games.find((each) => (result ? each.header.id === result.game?.id : !each.result && isOfMatch(each)));
  const start = `/new-game?${new URLSearchParams({ tournament: tournament.id, match: match.id })}`;
  return (
    <div className={`panel ${styles.match}`} role="group" aria-label={matchTitle(match)}>
      <Scoreline match={match} roundDay={roundDay} />
      <div className="row">
        {(game || isOpen(match)) && (
          <Link to={game ? (result ? sheetPath : gamePath)(game.header.id) : start} className="button">
            {game ? (result ? 'Score sheet' : 'Resume') : 'Play'}
          </Link>
        )}
        {match.calledOff !== 'game-limit' && (
          <button className="quiet" onClick={() => onScore(match)}>
            {result ? 'Change result' : 'Enter result'}
          </button>
        )}
        <button className="quiet" onClick={() => onDate(match)}>
          Date
        </button>
      </div>
    </div>
  );
}

type ScheduleProps = Props & { readonly season: readonly Match[]; readonly onRoundDate: (round: number) => void };

export function Schedule({ season, onRoundDate, ...props }: ScheduleProps): ReactNode {
  const days = roundDaysOf(props.tournament);
  return sectionsOf(props.tournament, season).map(({ title, round, matches }) => {
    const day = days.get(round ?? 0);
    return (
      <section key={title} className="stack" aria-label={title}>
        <div className="row">
          <h2>{title}</h2>
          {round && (
            <button className={`quiet ${styles.roundDate}`} onClick={() => onRoundDate(round)}>
              {day ? dayText(day) : 'Set a date'}
            </button>
          )}
        </div>
        <div className={seasonStyles.matches}>
          {matches.map((match) => (
            <MatchCard key={match.id} {...props} match={match} roundDay={day} />
          ))}
        </div>
      </section>
    );
  });
}

export function Bracket({ playoffs: { rounds, seeds }, ...props }: Props & { readonly playoffs: Playoffs }): ReactNode {
  return (
    <>
      <p className="muted">
        {seeds.length > 0
          ? `Seeds: ${seeds.map(({ name, team }, at) => `${at + 1} ${name}${team ? ` (${team})` : ''}`).join(', ')}.`
          : 'The bracket fills when the season is over: division winners first, then the best of the rest.'}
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
                  <div key={at} className={`panel muted ${styles.match} ${seasonStyles.scoreline}`}>
                    {coaches.map((coach, side) => (
                      <p key={side}>{coach ? <TeamName coach={coach} /> : coach === null ? 'Bye' : 'To be decided'}</p>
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
