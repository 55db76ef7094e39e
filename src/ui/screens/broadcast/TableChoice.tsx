import type { ReactNode } from 'react';
import { MAX_TABLES } from '../../../engine/relay/limits';
import { range } from '../../../geometry';
import { Message, Select } from '../../components/controls';
import { thisDevice } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { onAir } from '../../session/broadcast/on-air';
import { chooseTable, moveDevice, ownSeat } from '../../session/broadcast/own-seat';
import { titleOf } from '../../session/game/export';
import { refereedGame } from '../../session/game/game-host';

const TABLES = range(1, MAX_TABLES).map((table) => [table, table] as const);

type Props = {
  readonly table: number;
  /** The unfinished game that the table has, unless it is this tab's. */
  readonly otherGame?: string;
  readonly onChange: (table: number) => void;
};

function GameChoice({ table, otherGame }: Omit<Props, 'onChange'>): ReactNode {
  const own = useStore(ownSeat);
  const { problem = own.problem } = useStore(onAir);
  const title = titleOf(refereedGame()!.view);
  const seatedAt = own.seat?.refusal ? undefined : own.seat?.table;
  return (
    <>
      {problem ? (
        <Message tone="warning">This game is off the air. {problem}</Message>
      ) : (
        <p className="muted">
          {title} is on {seatedAt ? `table ${seatedAt}` : 'no table'}.
        </p>
      )}
      {seatedAt !== table && (
        <>
          <button className={otherGame ? '' : 'primary'} onClick={() => chooseTable(table)}>
            Put this game on table {table}
          </button>
          {otherGame && (
            <p className="muted">
              That takes the other game, {otherGame}, off the air. To air both, choose another table.
            </p>
          )}
        </>
      )}
    </>
  );
}

function DeviceChoice({ table }: Pick<Props, 'table'>): ReactNode {
  const own = useStore(thisDevice).table;
  return (
    <>
      <p className="muted">This device referees as table {own}.</p>
      {own !== table && <button onClick={() => moveDevice(table)}>Make this device table {table}</button>}
    </>
  );
}

/** Chooses the table that the page shows, and puts this tab's game on it. */
export function TableChoice({ table, otherGame, onChange }: Props): ReactNode {
  const { gameId } = useStore(ownSeat);
  return (
    <section className="panel stack">
      <Select label="Table" options={TABLES} value={table} onChange={onChange} />
      {gameId ? <GameChoice table={table} otherGame={otherGame} /> : <DeviceChoice table={table} />}
    </section>
  );
}
