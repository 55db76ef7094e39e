import { isDemo } from '../../../engine/game/summary';
import { saveSeat, seatAt, seating, seatOf, type Seat } from '../../platform/settings/seats';
import { remember, thisDevice } from '../../platform/settings/this-device';
import { createStore } from '../../platform/state';
import { lockGame } from '../../platform/storage/game-lock';
import { loadLog } from '../../platform/storage/games';
import { titleOf } from '../game/export';
import { gameHost, refereedGame, type Hosted } from '../game/game-host';

type OwnSeat = {
  /** The game that this tab referees, once it is known whether it has a seat. */
  readonly gameId?: string;
  /** The table that it is on, or would be on. */
  readonly table: number;
  readonly seat?: Seat;
  /** Why a game that is being played has no seat. */
  readonly problem?: string;
};

/** Where this tab's game stands among this browser's tables. */
export const ownSeat = createStore<OwnSeat>({ table: thisDevice.get().table });

/** The next game in this tab goes to the same table as the last. */
let lastTable: number | undefined;
let followed: { readonly gameId?: string; isPlaced: boolean } = { isPlaced: true };

const isOver = ({ view }: Hosted): boolean => view.scoreboard.result !== undefined;

const seatFor = (hosted: Hosted, table: number): Seat => ({
  table,
  gameId: hosted.view.gameId,
  title: titleOf(hosted.view),
  isOver: isOver(hosted),
});

function report(): void {
  const hosted = followed.isPlaced && followed.gameId === refereedGame()?.view.gameId ? refereedGame() : undefined;
  const seat = seatOf(hosted?.view.gameId);
  if (hosted && seat && seat.isOver !== isOver(hosted)) return saveSeat({ ...seat, isOver: isOver(hosted) });
  lastTable = seat?.table ?? lastTable;
  const table = lastTable ?? thisDevice.get().table;
  const other = seatAt(table);
  const isLeftOut = hosted && !seat && !isOver(hosted) && !isDemo(hosted.game.log);
  const problem = other ? `Table ${table} is kept for ${other.title}.` : 'It is on no table.';
  ownSeat.update({ gameId: hosted?.view.gameId, table, seat, problem: isLeftOut ? problem : undefined });
}

const isDeleted = (gameId: string): Promise<boolean> =>
  loadLog(gameId).then(
    (log) => !log,
    () => false,
  );

async function isOpenInAnotherTab(gameId: string): Promise<boolean> {
  const lock = await lockGame(gameId, { how: 'if-free' });
  lock?.release();
  return !lock;
}

/** Unasked, a game takes only a table that is free, or one whose game was put aside to begin it. */
async function seatUnasked(hosted: Hosted): Promise<Seat | undefined> {
  if (seatOf(hosted.view.gameId) || isDemo(hosted.game.log) || isOver(hosted)) return undefined;
  const seat = seatFor(hosted, lastTable ?? thisDevice.get().table);
  const other = seatAt(seat.table);
  if (!other) return seat;
  if (!other.isOver) {
    const isPutAside = gameHost.isNew() || (await isDeleted(other.gameId));
    if (!isPutAside || (await isOpenInAnotherTab(other.gameId))) return undefined;
  }
  // A game that never reached the relay passes on the one that the relay still keeps.
  return { ...seat, after: other.since === undefined ? other.after : other.gameId };
}

async function followGame(): Promise<void> {
  const hosted = refereedGame();
  if (hosted?.view.gameId === followed.gameId) return report();
  followed = { gameId: hosted?.view.gameId, isPlaced: false };
  const mine = followed;
  report();
  const seat = hosted && (await seatUnasked(hosted));
  if (mine !== followed) return;
  if (seat) saveSeat(seat);
  mine.isPlaced = true;
  report();
}

/** Puts this tab's game on a table, in place of whatever is there. */
export function chooseTable(table: number): void {
  const hosted = refereedGame();
  if (!hosted) return;
  saveSeat({ ...seatFor(hosted, table), isChosen: true });
  // A browser that runs one table moves with its game.
  if (!seatAt(thisDevice.get().table)) remember({ table });
}

/** Makes a table the one that this device's games start on. Its game comes along, but displaces none. */
export function moveDevice(table: number): void {
  const seat = seatAt(thisDevice.get().table);
  lastTable = undefined;
  remember({ table });
  if (!seat || seat.table === table || seatAt(table)?.isOver === false) return;
  saveSeat({ table, gameId: seat.gameId, title: seat.title, isOver: seat.isOver });
}

gameHost.subscribe(() => void followGame());
seating.subscribe(report);
thisDevice.subscribe(report);
void followGame();
