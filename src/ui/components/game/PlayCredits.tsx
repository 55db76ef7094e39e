import { useState, type CSSProperties, type ReactNode } from 'react';
import type { GameCommand } from '../../../engine/game/log';
import { CREDIT_PROMPT, PART_NAMES, startersOf } from '../../../engine/game/naming';
import type { GameView, RosterView } from '../../../engine/game/view';
import { positionsOf } from '../../../engine/roster/roster';
import { creditKey, type Credit, type Part } from '../../../engine/stats/credit';
import { NOT_CREDITED } from '../../../engine/stats/player-tables';
import type { Act, TableView } from '../../../engine/table/table-view';
import { rosterLabel, type LineUpPosition, type RosterPlayer } from '../../../rules/core';
import { Dialog } from '../controls';
import styles from './play-credits.module.css';

const DEFENSE = positionsOf('defense');

const LIKELY: Readonly<Record<Part, readonly LineUpPosition[]>> = {
  passer: ['quarterback'],
  runner: ['running-back', 'fullback', 'quarterback', 'receiver'],
  receiver: ['receiver', 'running-back', 'fullback'],
  kicker: ['kicker', 'punter'],
  interceptor: DEFENSE.toReversed(),
  returner: ['returner', 'safety', 'cornerback'],
  sacker: DEFENSE,
  tackler: DEFENSE,
};

type ChooserProps = { readonly credit: Credit; readonly roster: RosterView; readonly onPick: (id?: string) => void };

/** The starters who usually have this part come first. */
function Chooser({ credit, roster, onPick }: ChooserProps): ReactNode {
  const starters = startersOf(roster, roster.inUse);
  const likely = new Set(LIKELY[credit.part].flatMap((position) => starters[position] ?? []));
  const list = (players: readonly RosterPlayer[]): ReactNode =>
    players.length > 0 && (
      <div className={styles.players}>
        {players.map((player) => (
          <button key={player.id} aria-pressed={player.id === credit.player} onClick={() => onPick(player.id)}>
            {rosterLabel(player)} <small>{player.position}</small>
          </button>
        ))}
      </div>
    );
  const others = roster.players.filter(({ id }) => !likely.has(id));
  return (
    <>
      {list([...likely].flatMap((id) => roster.players.filter((player) => player.id === id)))}
      {likely.size > 0 && others.length > 0 && <p className="eyebrow">The rest of the team</p>}
      {list(others)}
      {credit.player !== undefined && <button onClick={() => onPick()}>Credit nobody</button>}
    </>
  );
}

type Props = {
  readonly game: Pick<GameView, 'teams' | 'rosters'>;
  readonly credits?: readonly Credit[];
  readonly send: (command: GameCommand) => void;
  readonly className?: string;
};

/** Who had each part in a play, as chips. A tap on one gives it to another player. */
export function PlayCredits({ game: { teams, rosters }, credits = [], send, className = '' }: Props): ReactNode {
  const [opened, setOpened] = useState<string>();
  const shown = credits.filter(({ team }) => rosters?.[team].players.length);
  if (!rosters || shown.length === 0) return null;
  const open = shown.find((credit) => creditKey(credit) === opened);
  function give({ team, down, part, player: before }: Credit, player?: string): void {
    setOpened(undefined);
    if (player !== before) send({ type: 'answer', prompt: CREDIT_PROMPT, answer: { team, down, part, player } });
  }
  return (
    <div className={`${styles.chips} ${className}`} role="group" aria-label="Credits">
      {shown.map((credit) => {
        const player = rosters[credit.team].players.find(({ id }) => id === credit.player);
        return (
          <button
            key={creditKey(credit)}
            className={`plain ${styles.chip} ${player ? '' : styles.uncredited}`}
            style={{ '--team': teams[credit.team].color } as CSSProperties}
            onClick={() => setOpened(creditKey(credit))}
          >
            <small>{PART_NAMES[credit.part]}</small> <b>{player ? rosterLabel(player) : NOT_CREDITED}</b>
          </button>
        );
      })}
      {open && (
        <Dialog title={`${PART_NAMES[open.part]} for ${teams[open.team].name}`} onClose={() => setOpened(undefined)}>
          <Chooser credit={open} roster={rosters[open.team]} onPick={(id) => give(open, id)} />
        </Dialog>
      )}
    </div>
  );
}

type TableProps = Pick<Props, 'credits'> & { readonly table: TableView; readonly act: Act };

/** The chips of a call at the table or on a remote. */
export const TableCredits = ({ table, act, credits }: TableProps): ReactNode => (
  <PlayCredits game={table.game} credits={credits} send={act} />
);

/** The chips of the call that is on show, for under its card. */
export const LastPlayCredits = ({ table, act }: Omit<TableProps, 'credits'>): ReactNode => (
  <TableCredits table={table} act={act} credits={(table.game.underReview ?? table.game.lastCall)?.credits} />
);
