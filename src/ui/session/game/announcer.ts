import type { GameView } from '../../../engine/game/view';
import type { TableView } from '../../../engine/table/table-view';
import { ballPlacement } from '../../components/game/wording';
import { preferences } from '../../platform/settings/preferences';
import { say } from '../../platform/sound/speech';
import { onChange } from '../../platform/state';
import { table } from './table';

/** A fault is spoken only once it has lasted, so that a player on its way to its place is not nagged. */
const FAULT_LASTS_MS = 1500;

/** The news of one new entry. Steps such as naming a carrier are none, except to those who cannot see the screen. */
function newsOf(before: GameView, { game, board }: TableView, handsOff: boolean): (string | undefined)[] {
  const { lastCall, scoreboard, diagram, revision, playByPlay } = game;
  const line = playByPlay.at(-1);
  const ball = handsOff && diagram.surface === 'field' && diagram.lineUp ? diagram.ball : undefined;
  const next = scoreboard.result
    ? [scoreboard.result.text]
    : [scoreboard.situation, ball && ballPlacement(ball, board?.yardMm)];
  const ifMoved = scoreboard.situation === before.scoreboard.situation && !scoreboard.result ? [] : next;
  if (lastCall?.id === revision) return [lastCall.doubt && 'Too close to call', lastCall.text, ...ifMoved];
  if (line?.id === revision) return [handsOff ? line.text : undefined, ...ifMoved];
  const isUndo = playByPlay.length < before.playByPlay.length;
  return [isUndo ? `Undone: ${before.undo}` : undefined, ...ifMoved];
}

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
    if (now.game.revision === before.game.revision + 1) {
      const news = newsOf(before.game, now, handsOff).flatMap((part) => part?.replace(/\.$/, '') ?? []);
      if (news.length > 0) say(`${news.join('. ')}.`);
    }
    if (handsOff && now.refusal && now.refusal !== before.refusal) say(now.refusal, { after: true });
    if (now.storageFault && !before.storageFault) say('The game is not being saved.', { after: true });
    const fault = firstFault(now);
    if (gist(fault) === gist(firstFault(before))) return;
    clearTimeout(faultTimer);
    if (fault && handsOff) faultTimer = setTimeout(say, FAULT_LASTS_MS, fault, { after: true });
  },
);
