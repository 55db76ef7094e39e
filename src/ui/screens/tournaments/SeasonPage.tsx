import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { roundDaysOf } from '../../../engine/tournament/amendments';
import { matchesOf, playoffsOf } from '../../../engine/tournament/playoffs';
import { seasonMatches } from '../../../engine/tournament/schedule';
import type { Tournament } from '../../../engine/tournament/tournament';
import layoutCss from '../../components/theme/layout.css?inline';
import pageCss from '../../components/theme/saved-page.css?inline';
import { Leaders } from './Leaders';
import { Scoreline } from './Scoreline';
import { dayText, formatText, playedText, sectionsOf, type Section } from './season-text';
import styles from './season.module.css';
import seasonCss from './season.module.css?inline';
import { Standings } from './Standings';
import { Champion } from './TeamName';

function SeasonPage({ tournament, today }: { readonly tournament: Tournament; readonly today: string }): ReactNode {
  const season = seasonMatches(tournament);
  const { rounds, champion } = playoffsOf(tournament, season);
  const playoffs = rounds.map(({ name, slots }): Section => ({
    title: name,
    matches: slots.flatMap(({ match }) => match ?? []),
  }));
  const sections = [...sectionsOf(tournament, season), ...playoffs].filter(({ matches }) => matches.length > 0);
  const days = roundDaysOf(tournament);
  const hasPlayers = tournament.results.some(({ players }) => players);
  const parts = [
    { id: 'standings', title: 'Standings', body: <Standings tournament={tournament} season={season} /> },
    hasPlayers && {
      id: 'leaders',
      title: 'Leaders',
      body: <Leaders coaches={tournament.coaches} matches={matchesOf(tournament)} />,
    },
    sections.length > 0 && {
      id: 'games',
      title: 'Results and schedule',
      body: sections.map(({ title, round, matches }) => {
        const day = days.get(round ?? 0);
        return (
          <section key={title} className="stack">
            <h3>
              {title} <span className="muted">{day && dayText(day)}</span>
            </h3>
            <div className={styles.matches}>
              {matches.map((match) => (
                <div key={match.id} className="panel">
                  <Scoreline match={match} roundDay={day} />
                </div>
              ))}
            </div>
          </section>
        );
      }),
    },
  ].filter((part) => part !== false);
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          httpEquiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        {/* Without an icon of its own, a browser asks the host for one. */}
        <link rel="icon" href="data:," />
        <title>{tournament.name}</title>
        <style>{pageCss + layoutCss + seasonCss}</style>
      </head>
      <body className="page">
        <main>
          <header className="stack tight">
            <h1>{tournament.name}</h1>
            <p className="muted">{formatText(tournament)}</p>
            <p className="muted">
              {playedText(tournament, season)} as of {dayText(today)}
            </p>
            <nav className="row">
              {parts.map(({ id, title }) => (
                <a key={id} href={`#${id}`}>
                  {title}
                </a>
              ))}
            </nav>
          </header>
          <Champion coach={champion} />
          {parts.map(({ id, title, body }) => (
            <section key={id} id={id} className="stack">
              <h2>{title}</h2>
              {body}
            </section>
          ))}
        </main>
      </body>
    </html>
  );
}

/** The season as one HTML file, with no script and nothing to fetch. `today` is as 2026-01-31. */
export const seasonPageOf = (tournament: Tournament, today: string): string =>
  `<!doctype html>${renderToStaticMarkup(<SeasonPage tournament={tournament} today={today} />)}`;
