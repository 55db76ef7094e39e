import type { TableView } from '../../../engine/table/table-view';
import { inOwnUnits } from '../../components/game/distances';
import { preferences } from '../../platform/settings/preferences';
import { say } from '../../platform/sound/speech';
import { onChange } from '../../platform/state';
import { sessionState } from '../camera/session-state';
import { gameHost } from './game-host';
import { newsOf } from './news';
import { table } from './table';

/** A fault is spoken only once it has lasted, so that a player on its way to its place is not nagged. */
const FAULT_LASTS_MS = 1500;

let faultTimer: ReturnType<typeof setTimeout> | undefined;

const firstFault = (view: TableView | undefined): string | undefined =>
  view?.board?.activity === 'still' ? view.board.faults?.find(({ sure }) => sure)?.text : undefined;

// Millimeters waver from frame to frame, and that is no new fault.
const gist = (fault: string | undefined): string | undefined => fault?.replace(/\d+/g, '');

onChange(
  table,
  (view) => view,
  (now, before) => {
    if (!now || now.game.gameId !== before?.game.gameId) return;
    const { handsOff } = preferences.get();
    const entry = gameHost.get()?.game.log.entries.at(-1);
    const news = entry?.id === before.game.revision + 1 && newsOf(entry, before.game, now, handsOff);
    if (news) say(news);
    if (handsOff && now.refusal && now.refusal !== before.refusal) say(now.refusal, { after: true });
    if (now.storageFault && !before.storageFault) say('The game is not being saved.', { after: true });
    const fault = firstFault(now);
    if (gist(fault) === gist(firstFault(before))) return;
    clearTimeout(faultTimer);
    if (fault && handsOff) faultTimer = setTimeout(say, FAULT_LASTS_MS, inOwnUnits(fault), { after: true });
  },
);

// Nobody may be looking at the screen that says so.
onChange(
  sessionState,
  ({ problem, source, isBorrowed }) => source?.kind === 'camera' && !isBorrowed && problem,
  (problem) => problem && gameHost.get() && say(problem, { after: true }),
);
