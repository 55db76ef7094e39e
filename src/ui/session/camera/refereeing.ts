import type { Measurements } from '../../../engine/record/types';
import type { RefereeCommand, RefereeEvent, Sight } from '../../../engine/referee/types';
import type { Pixel } from '../../../geometry';
import { RefereeClient } from '../../platform/referee/referee-client';
import type { FrozenFrame } from '../../platform/referee/referee-messages';
import { createSignal } from '../../platform/state';
import type { FeedFrame } from '../../platform/video/feed';
import { sessionState, tableOf } from './session-state';

export type SessionEvent =
  | RefereeEvent
  /** The referee started afresh: it has forgotten its players and any armed play, and no record will follow. */
  | { readonly type: 'reset'; readonly message?: string };

export const sights = createSignal<Sight>();
export const events = createSignal<SessionEvent>();
export const frameCounts = { seen: 0, dropped: 0 };

let latest: Sight | undefined;
let lastCalibrate: Extract<RefereeCommand, { type: 'calibrate' }> | undefined;
/** The frame that the referee had in hand when it was told to calibrate still shows the old fit. */
let isNextSightStale = false;

export const latestSight = (): Sight | undefined => latest;

export const placedCorners = (): readonly Pixel[] | undefined => lastCalibrate?.cornersPx;

/** Where the placed corners now are, for the next time that the referee needs them. */
export function moveCorners(cornersPx: readonly Pixel[]): void {
  if (lastCalibrate) lastCalibrate = { ...lastCalibrate, cornersPx };
}

const freeze = (frozen?: FrozenFrame): void => sessionState.update({ frozen });

function forget(message?: string): void {
  latest = undefined;
  isNextSightStale = false;
  sessionState.update({
    calibration: undefined,
    activity: undefined,
    phase: 'idle',
    holderId: undefined,
    handOverBoard: false,
  });
  events.emit({ type: 'reset', message });
}

export const referee = new RefereeClient({
  vision(vision) {
    const wasReady = sessionState.get().vision.status === 'ready';
    sessionState.update({ vision });
    if (wasReady && vision.status === 'failed') forget(vision.message);
  },
  sight(sight) {
    latest = sight;
    frameCounts.seen++;
    const { activity, handOverBoard, holderId } = sight;
    const calibration = isNextSightStale ? undefined : sight.calibration;
    isNextSightStale = false;
    sessionState.update({ calibration, activity, handOverBoard, holderId });
    sights.emit(sight);
  },
  events(list, phase) {
    if (list.some(({ type }) => type === 'snap')) freeze();
    list.forEach(events.emit);
    sessionState.update({ phase });
  },
  frozen: freeze,
  restarted() {
    if (lastCalibrate) referee.command(lastCalibrate);
    forget(
      `The referee had to restart${sessionState.get().phase === 'live' ? ', and did not see the end of that play' : ''}.`,
    );
  },
});

/** `sameView` keeps corners that the user placed. */
export function startReferee(measurements: Measurements, sameView = false): void {
  referee.start(measurements);
  if (!sameView) lastCalibrate = undefined;
  if (lastCalibrate) referee.command(lastCalibrate);
  Object.assign(frameCounts, { seen: 0, dropped: 0 });
  freeze();
  forget();
}

export function command(given: RefereeCommand): void {
  referee.command(given);
  if (given.type === 'calibrate') lastCalibrate = given;
  // A name that is corrected starts the fit afresh too, and the players are numbered anew.
  else if (given.type !== 'name-line' || !tableOf(sessionState.get())) return;
  isNextSightStale = referee.isBusy;
  sessionState.update({ calibration: undefined });
}

export async function showReferee(given: FeedFrame, missed = 0): Promise<void> {
  if (!referee.isReady) return given.frame.close();
  const seen = await referee.see(given);
  frameCounts.dropped += missed + Number(!seen);
}

/** Ends a live play whose picture has gone. What nobody saw is never a certain call. */
export const interrupt = (reason: string): void => command({ type: 'stop', cutOff: `${reason} during the play.` });
