import { useCallback, useEffect, useEffectEvent, type ReactNode } from 'react';
import { creditsOf } from '../../../engine/game/credits';
import type { Game } from '../../../engine/game/game';
import type { GameCommand } from '../../../engine/game/log';
import { firstCallOf, isCall } from '../../../engine/game/sheets';
import { viewOf, type Line } from '../../../engine/game/view';
import type { Credit } from '../../../engine/stats/credit';
import { doubtName, type SheetTable } from '../../../rules/core';
import { rulebookName } from '../../../rules/rulebooks';
import { Link, Message, Page } from '../../components/controls';
import { PlayCredits } from '../../components/game/PlayCredits';
import { changedRules, ruleWords } from '../../components/house-rules/rule-words';
import { gamePath } from '../../platform/browser/paths';
import { useRoute } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { useStore } from '../../platform/state';
import { useStored } from '../../platform/storage/use-stored';
import { onGameChanged, readGame, sendToGame } from '../../session/game/any-game';
import { ByEar } from './ByEar';
import { ExportButtons } from './ExportButtons';
import styles from './score-sheet.module.css';

type TableProps = Omit<SheetTable, 'rows'> & { readonly rows: readonly (readonly ReactNode[])[] };

function Table({ title, columns, rows }: TableProps): ReactNode {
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

const houseRulesOf = ({ book, log: { options, tags } }: Game): string[] => [
  ...(tags?.league ? [tags.league] : []),
  ...changedRules(book.houseRules, options).map((rule) => ruleWords(rule, options)),
];

function Sheet({ game, send }: { readonly game: Game; readonly send: (command: GameCommand) => void }): ReactNode {
  const view = viewOf(game);
  const { teams, scoreboard, boxScore, playByPlay, rulebook } = view;
  const creditsAt = ({ id }: Line): Credit[] => creditsOf(game).filter(({ entry }) => entry === id);
  const resultOf = (line: Line): ReactNode => (
    <>
      {playText(line)}
      <PlayCredits game={view} credits={creditsAt(line)} send={send} className={styles.credits} />
    </>
  );
  const plays = playByPlay
    .filter((line) => isCall(line) || creditsAt(line).length > 0)
    .map((line) => [line.period, line.situation, line.play ?? '', resultOf(line), line.score.join('–')]);
  const when = new Date(game.log.startedAt).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <article className={styles.sheet}>
      <header>
        <h2>
          {teams[0].name} {scoreboard.score[0]}, {teams[1].name} {scoreboard.score[1]}
        </h2>
        <strong>{scoreboard.result?.text ?? `In play: ${scoreboard.period}`}</strong>
        <p>{[rulebookName(rulebook), when, ...houseRulesOf(game)].join(' · ')}</p>
      </header>
      <div className={styles.boxScore}>
        {boxScore.map((table) => table.rows.length > 0 && <Table key={table.title} {...table} />)}
      </div>
      {view.rosters && <p className={styles.credits}>To give or correct a credit, tap it under its play.</p>}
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
  const { value: game, fault, change } = useStored(useCallback(() => readGame(id), [id]));
  const readAgain = useEffectEvent(() => change(async () => {}));
  useEffect(() => onGameChanged((changed) => changed === id && void readAgain()), [id]);
  const send = (command: GameCommand): void =>
    void change(async () => {
      const receipt = await sendToGame(id, command);
      if ('refused' in receipt) throw new Error(receipt.refused);
    });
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
          <Sheet game={game} send={send} />
        </>
      )}
    </Page>
  );
}
