import { useCallback, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game';
import { firstCallOf, isCall } from '../../../engine/game/sheets';
import { viewOf, type Line } from '../../../engine/game/view';
import { doubtName, type SheetTable } from '../../../rules/core';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { Link, Message, Page } from '../../components/controls';
import { gamePath } from '../../platform/browser/paths';
import { useRoute } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { useStore } from '../../platform/state';
import { useStored } from '../../platform/storage/use-stored';
import { readGame } from '../../session/game/any-game';
import { ByEar } from './ByEar';
import { ExportButtons } from './ExportButtons';
import styles from './score-sheet.module.css';

function Table({ title, columns, rows }: SheetTable): ReactNode {
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>{columns.map((column, at) => (column ? <th key={at}>{column}</th> : <td key={at} />))}</tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function playText(line: Line): string {
  const first = firstCallOf(line);
  const status = { stands: '', suspended: 'On hold: ', struck: 'Struck out: ' }[line.status];
  const notes = [first && `Overruled; first called: ${first}`, line.doubt && doubtName(line.doubt), line.review?.note];
  return [status + line.text, ...notes.flatMap((note) => (note ? `(${note})` : []))].join(' ');
}

const houseRulesOf = ({ book, log }: Game): string[] =>
  book.houseRules
    .filter(({ id, values }) => id in log.options && log.options[id] !== values[0].value)
    .map(
      ({ id, label, values }) =>
        `${label}: ${values.find(({ value }) => value === log.options[id])?.label ?? log.options[id]}`,
    );

function Sheet({ game }: { readonly game: Game }): ReactNode {
  const { teams, scoreboard, boxScore, playByPlay, rulebook } = viewOf(game);
  const plays = playByPlay
    .filter(isCall)
    .map((line) => [line.period, line.situation, line.play ?? '', playText(line), line.score.join('–')]);
  const when = new Date(game.log.startedAt).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <article className={styles.sheet}>
      <header>
        <h2>
          {teams[0].name} {scoreboard.score[0]}, {teams[1].name} {scoreboard.score[1]}
        </h2>
        <strong>{scoreboard.result?.text ?? `In play: ${scoreboard.period}`}</strong>
        <p>{[RULEBOOKS.find(({ id }) => id === rulebook)?.name, when, ...houseRulesOf(game)].join(' · ')}</p>
      </header>
      <div className={styles.boxScore}>
        {boxScore.map((table) => table.rows.length > 0 && <Table key={table.title} {...table} />)}
      </div>
      <Table title="Play by play" columns={['Period', 'Situation', 'Play', 'Result', 'Score']} rows={plays} />
      <footer>
        {[...teams.map(({ name }) => `Coach, ${name}`), 'Official'].map((signer, at) => (
          <p key={at}>{signer}</p>
        ))}
      </footer>
    </article>
  );
}

export default function ScoreSheetScreen(): ReactNode {
  const id = useRoute().query.get('id') ?? '';
  const { value: game, fault } = useStored(useCallback(() => readGame(id), [id]));
  const { handsOff } = useStore(preferences);
  const back = (
    <Link to={game ? gamePath(id) : '/games'} className="button">
      {game ? 'To the game' : 'Saved games'}
    </Link>
  );
  return (
    <Page title="Score sheet" actions={back}>
      <Message tone="error">{fault}</Message>
      {game && (
        <>
          {handsOff && <ByEar key={id} view={viewOf(game)} />}
          <div className={`row ${styles.actions}`}>
            <button className="primary" onClick={() => print()}>
              Print
            </button>
            <ExportButtons game={game} />
          </div>
          <Sheet game={game} />
        </>
      )}
    </Page>
  );
}
