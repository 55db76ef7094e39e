import { useState, type CSSProperties, type ReactNode } from 'react';
import type { GameSummary } from '../../../engine/game/summary';
import { nameKey } from '../../../engine/text/text';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { WHEN } from '../../components/game/wording';
import { gamePath, sheetPath } from '../../platform/browser/paths';
import { mendSummaries, type DamagedGame } from '../../platform/storage/damaged-games';
import { isApartFromBrowser } from '../../platform/storage/eviction';
import { deleteGame, listGames } from '../../platform/storage/games';
import { hasSomethingToLose } from '../../platform/storage/something-to-lose';
import { listTeams } from '../../platform/storage/teams';
import { useStored } from '../../platform/storage/use-stored';
import { whileNotInPlay } from '../../session/game/any-game';
import { backUp } from '../../session/game/back-up';
import { DamageNotice } from '../../session/game/DamageNotice';
import { EvictionNotice } from '../../session/game/EvictionNotice';
import { titleOf } from '../../session/game/export';
import { useImport } from '../../session/game/Import';
import styles from './games.module.css';

type Saved = { damaged: DamagedGame[]; games: GameSummary[]; hasOwn: boolean; hasTeams: boolean };

const readSaved = async (): Promise<Saved> => ({
  damaged: await mendSummaries(),
  games: await listGames(),
  hasOwn: await hasSomethingToLose(),
  hasTeams: (await listTeams()).length > 0,
});

/** Someone who has played before and finds nothing here needs to know where the games are. */
const nothingSaved = (): string =>
  isApartFromBrowser()
    ? 'No games are saved in this app yet. Any that you played in the browser are still there: back them up on its Saved games, then import the file here.'
    : 'No games are saved on this device yet. To bring some from another device or address, back them up there and import the file here.';

function GameRow({ summary, onDelete }: { readonly summary: GameSummary; readonly onDelete: () => void }): ReactNode {
  const { header, score, result, period, playedAt } = summary;
  const book = RULEBOOKS.find(({ id }) => id === header.rulebook)?.name ?? header.rulebook;
  return (
    <li className={`panel row ${styles.row}`} aria-label={titleOf(header)}>
      <div className={styles.teams}>
        {header.teams.map(({ name, color }, team) => (
          <p key={team} style={{ '--team': color } as CSSProperties}>
            <span>{name}</span> <b>{score[team]}</b>
          </p>
        ))}
      </div>
      <p className={styles.facts}>
        <strong>{result ? result.text : period}</strong>
        <span className="muted">
          {book} · {WHEN.format(playedAt)}
        </span>
      </p>
      <div className="row">
        <Link to={gamePath(header.id)} className={result ? 'button' : 'button primary'}>
          {result ? 'Open' : 'Resume'}
        </Link>
        <Link to={sheetPath(header.id)} className="button">
          Score sheet
        </Link>
        <button className="quiet" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

export default function GamesScreen(): ReactNode {
  const { value: saved, fault, change } = useStored(readSaved);
  const games = saved?.games;
  const importing = useImport('Import', change);
  const [sought, setSought] = useState('');
  const [toDelete, setToDelete] = useState<{ id: string; title: string }>();
  const listed = games?.filter(({ header }) => nameKey(titleOf(header)).includes(nameKey(sought)));
  const newGame = (
    <Link to="/new-game" className="button primary">
      New game
    </Link>
  );
  return (
    <Page title="Saved games" actions={newGame}>
      <div className="row">
        <input
          type="search"
          className={styles.search}
          aria-label="Find a team"
          placeholder="Find a team"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {importing.button}
        <button disabled={!saved?.hasOwn && !saved?.hasTeams} onClick={() => change(backUp)}>
          Back up all
        </button>
      </div>
      <Message tone="error">{fault}</Message>
      {importing.report}
      {saved?.damaged.map((game) => (
        <DamageNotice key={game.id} damage={game} onDelete={() => setToDelete(game)} />
      ))}
      {saved?.hasOwn && <EvictionNotice />}
      {listed?.length === 0 && saved?.damaged.length === 0 && (
        <Message>{games?.length ? 'No saved game has that team.' : nothingSaved()}</Message>
      )}
      <ul className="stack tight">
        {listed?.map((summary) => (
          <GameRow
            key={summary.header.id}
            summary={summary}
            onDelete={() => setToDelete({ id: summary.header.id, title: titleOf(summary.header) })}
          />
        ))}
      </ul>
      {toDelete && (
        <ConfirmDelete
          what={toDelete.title}
          onClose={() => setToDelete(undefined)}
          onDelete={() => change(() => whileNotInPlay([toDelete.id], () => deleteGame(toDelete.id)))}
        >
          This cannot be undone. A result that a tournament has counted stays there.
        </ConfirmDelete>
      )}
    </Page>
  );
}
