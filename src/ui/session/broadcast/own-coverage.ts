import { actionOf, telecastOf } from '../../../engine/relay/coverage';
import type { Stage } from '../../../engine/relay/telecast';
import type { CoverageMessage } from '../../platform/relay/coverage-store';
import { createSignal } from '../../platform/state/store';
import { session, tableOf } from '../camera/session';
import { gameHost, type Hosted } from '../game/game-host';

/** A video may be refereed faster than anyone can watch it. */
const LEAST_ACTION_GAP_MS = 12;

export const refereedGame = (): Hosted | undefined => (gameHost.get()?.elsewhere ? undefined : gameHost.get());

function stageNow(): Stage | null {
  const table = tableOf(session.state());
  if (!table || session.state().feed === 'lost') return null;
  return { board: table.board, base: table.base, camera: table.camera };
}

function stateNow(): CoverageMessage {
  const hosted = refereedGame();
  return { type: 'state', game: hosted ? telecastOf(hosted.game, hosted.view, Date.now()) : null, stage: stageNow() };
}

function actionNow(): CoverageMessage[] {
  const hosted = refereedGame();
  const stage = stageNow();
  const sight = session.latestSight();
  return hosted && stage && sight ? [{ type: 'action', action: actionOf(sight, stage, hosted.view) }] : [];
}

/** All that someone who has heard nothing yet needs. */
export const wholeCoverage = (): CoverageMessage[] => [stateNow(), ...actionNow()];

/** What happens in the game that this tab referees, as it happens. */
export const ownCoverage = createSignal<CoverageMessage>();

const announceAll = (): void => wholeCoverage().forEach(ownCoverage.emit);

let actionAtMs = 0;
let owedAction: ReturnType<typeof setTimeout> | undefined;

function announceAction(): void {
  clearTimeout(owedAction);
  const waitMs = actionAtMs + LEAST_ACTION_GAP_MS - performance.now();
  if (waitMs > 0) return void (owedAction = setTimeout(announceAction, waitMs));
  actionAtMs = performance.now();
  actionNow().forEach(ownCoverage.emit);
}

let announcedCamera: Stage['camera'] | undefined;

gameHost.subscribe(announceAll);
session.onSight(announceAction);
session.subscribe(() => {
  const camera = stageNow()?.camera;
  if (camera === announcedCamera) return;
  announcedCamera = camera;
  if (refereedGame()) announceAll();
});
