import { actionOf, telecastOf } from '../../../engine/relay/coverage';
import type { Stage } from '../../../engine/relay/telecast';
import type { CoverageMessage } from '../../platform/relay/coverage-store';
import { createSignal, onChange } from '../../platform/state';
import { session, tableOf } from '../camera/session';
import { sessionState } from '../camera/session-state';
import { gameHost, refereedGame } from '../game/game-host';

/** A video may be refereed faster than anyone can watch it. */
const LEAST_ACTION_GAP_MS = 12;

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

/** Does the work at most once in so long, and always once after the last call. */
function throttled(leastGapMs: number, work: () => void): () => void {
  let doneAtMs = 0;
  let owed: ReturnType<typeof setTimeout> | undefined;
  return function attempt(): void {
    clearTimeout(owed);
    const waitMs = doneAtMs + leastGapMs - performance.now();
    if (waitMs > 0) return void (owed = setTimeout(attempt, waitMs));
    doneAtMs = performance.now();
    work();
  };
}

const announceAll = (): void => wholeCoverage().forEach(ownCoverage.emit);

const announceAction = throttled(LEAST_ACTION_GAP_MS, () => actionNow().forEach(ownCoverage.emit));

gameHost.subscribe(announceAll);
session.onSight(announceAction);
onChange(
  sessionState,
  () => stageNow()?.camera,
  () => refereedGame() && announceAll(),
);
