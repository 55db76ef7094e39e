import { useEffect } from 'react';
import type { Measurements } from '../../../engine/record/types';
import type { PlayOrder, RefereeCommand } from '../../../engine/referee/types';
import type { Conditions } from '../../../engine/table-check/conditions';
import type { GapZero, Pixel } from '../../../geometry';
import type { Landmark } from '../../../vision/calibration/landmark';
import { suggestionIn } from '../../components/board/line-names';
import { keptCheck, zeroUnder } from '../../platform/settings/kept-check';
import { loadSetup, saveSetup } from '../../platform/settings/saved-setup';
import { createSignal, messageOf, onChange } from '../../platform/state';
import { paintUpright, uprightSize, type FeedFrame } from '../../platform/video/feed';
import { startFileFeed, type FileFeed } from '../../platform/video/file-feed';
import { startCameraFeed, type CameraFeed } from './camera-feed';
import { cameraView } from './camera-view';
import { CornerKeeper, keptCorners } from './corner-keeper';
import { NameKeeper } from './name-keeper';
import * as refereeing from './refereeing';
import { linesToName, sessionState, tableOf, type Source } from './session-state';
import { watchHands } from './watch-hands';

export type { SessionEvent } from './refereeing';
export { isUnderWay, linesToName, refusedName, tableOf, useSession, type SessionState } from './session-state';

type VideoSource = {
  readonly source: Source;
  readonly read: () => Promise<Blob>;
  readonly measurements?: Measurements;
};

/** All that belongs to one opening of a camera or video, and goes when it is closed. */
type Opened = {
  readonly isJudged: boolean;
  readonly video?: VideoSource;
  camera?: CameraFeed;
  file?: FileFeed;
  stopHands?: () => void;
  corners?: CornerKeeper;
  names?: NameKeeper;
  /** A video's line, and the time of the frame in which it was named. In that frame it holds again. */
  named?: { readonly landmark: Landmark; readonly time: number };
  /** A video's latest frame, for screens that open while it waits. A camera's frames are never kept. */
  shown?: FeedFrame;
};

const frames = createSignal<FeedFrame>();
let opened: Opened = { isJudged: true };
/** What was typed in this visit holds even where it could not be stored. */
let typed: Measurements | undefined;
/** The correction that the referee was last given. */
let givenZero: GapZero | undefined;

function pass(given: FeedFrame, missed = 0): Promise<void> {
  const { width, height } = uprightSize(given);
  const { size } = sessionState.get();
  if (size?.width !== width || size.height !== height) sessionState.update({ size: { width, height } });
  frames.emit(given);
  if (opened.isJudged) return refereeing.showReferee(given, missed);
  return Promise.resolve(given.frame.close());
}

function close(): void {
  refereeing.interrupt('The picture was switched off');
  opened.stopHands?.();
  opened.camera?.close();
  opened.file?.close();
  opened.shown?.frame.close();
  opened = { isJudged: true };
  keptCorners.update({ isSetAside: false });
  sessionState.update({ feed: 'off', source: undefined, stream: undefined, size: undefined, problem: undefined });
  sessionState.update({ calibration: undefined, activity: undefined, locked: [] });
}

const measurements = (): Measurements => opened.video?.measurements ?? typed ?? loadSetup().setup.measurements;

/** What a check of the table depends on. There are none until the referee has a camera's picture. */
function conditions(): Conditions | undefined {
  const view = opened.isJudged ? cameraView(sessionState.get()) : undefined;
  return view && { ...view, measurements: measurements() };
}

/** The measurements, with the table's check where it still holds. */
function briefReferee(): Measurements {
  givenZero = zeroUnder(conditions);
  return givenZero ? { ...measurements(), gapZero: givenZero } : measurements();
}

/** `judge: false` gives the picture alone, for games that are not electric football. */
function startCamera({ cameraId, judge = true }: { cameraId?: string; judge?: boolean } = {}): void {
  close();
  opened = { isJudged: judge };
  if (cameraId) saveSetup({ cameraId });
  sessionState.update({ feed: 'opening', source: { kind: 'camera', name: 'Camera' } });
  if (judge) {
    refereeing.startReferee(briefReferee());
    opened.stopHands = watchHands(frames.on, (hands) => refereeing.command({ type: 'hands', hands }));
    opened.corners = new CornerKeeper(calibrate);
    opened.names = new NameKeeper(giveName);
  }
  opened.camera = startCameraFeed(
    { take: pass, interrupted: refereeing.interrupt, isBusy: () => refereeing.referee.isBusy },
    cameraId ?? loadSetup().setup.cameraId,
  );
}

/** Starts the camera, unless the referee already has it or a video of the user's own, which is rewound if over. */
function ensureFeed(): void {
  const { source, feed } = sessionState.get();
  if (!source || source.kind === 'demo' || !opened.isJudged) startCamera();
  else if (feed === 'ended') restart();
}

async function openVideo(next: VideoSource): Promise<void> {
  const sameView = next === opened.video;
  const named = sameView ? opened.named : undefined;
  close();
  const mine: Opened = (opened = { isJudged: true, video: next, named });
  sessionState.update({ feed: 'opening', source: next.source });
  refereeing.startReferee(briefReferee(), sameView);
  const see = (given: FeedFrame): Promise<void> => {
    mine.shown?.frame.close();
    mine.shown = { ...given, frame: given.frame.clone() };
    return pass(given);
  };
  try {
    const [{ openVideoFile }, blob] = await Promise.all([import('../../platform/video/video-file'), next.read()]);
    const file = await startFileFeed({ see }, await openVideoFile(blob, next.source.name));
    if (mine !== opened) return file.close();
    mine.file = file;
    sessionState.update({ feed: 'held' });
    await file.repeat();
  } catch (error) {
    if (mine === opened) sessionState.update({ feed: 'lost', problem: messageOf(error) });
  }
}

async function playVideo(): Promise<void> {
  const playing = opened.file;
  if (!playing || sessionState.get().feed !== 'held') return;
  sessionState.update({ feed: 'live' });
  try {
    if (!(await playing.play())) return;
    refereeing.command({ type: 'stop' });
    sessionState.update({ feed: 'ended' });
  } catch (error) {
    if (playing !== opened.file) return;
    refereeing.interrupt('The video broke off');
    sessionState.update({ feed: 'lost', problem: messageOf(error) });
  }
}

function pauseVideo(): void {
  if (!opened.file || sessionState.get().feed !== 'live') return;
  opened.file.pause();
  sessionState.update({ feed: 'held' });
}

/** Repeats a paused video's frame, since a command's effect shows only in the next sight. */
function lookAgain(): void {
  queueMicrotask(() => sessionState.get().feed === 'held' && void opened.file?.repeat());
}

function send(command: RefereeCommand): void {
  refereeing.command(command);
  if (command.type !== 'stop') lookAgain();
}

/**
 * The referee has one owner: the current game, unless a screen borrows it for as long as it is shown.
 * Returns the way to give it orders.
 */
export function useBorrowedReferee(): (order: PlayOrder) => void {
  useEffect(() => {
    sessionState.update({ isBorrowed: true });
    send({ type: 'disarm' });
    return () => {
      send({ type: 'disarm' });
      sessionState.update({ isBorrowed: false });
    };
  }, []);
  return send;
}

const calibrate = (cornersPx?: readonly Pixel[]): void =>
  send({ type: 'calibrate', measurements: briefReferee(), cornersPx });

/** Looks for the field afresh: by itself, or from four corners. Either way, the corners and the name that were kept go. */
function findField(cornersPx?: readonly Pixel[]): void {
  opened.corners?.forget();
  opened.names?.forget();
  opened.named = undefined;
  calibrate(cornersPx);
}

const giveName = (landmark: Landmark): void => send({ type: 'name-line', landmark });

/** A person's word on a yard line, which outranks any that was kept, and any corners. */
function nameLine(landmark: Landmark): void {
  if (refereeing.placedCorners()) calibrate();
  opened.corners?.forget();
  opened.names?.forget();
  opened.named = opened.shown && { landmark, time: opened.shown.time };
  giveName(landmark);
}

/** The user has seen the fitted lines and agrees, so corners that were set aside are not wanted again. */
function confirmLines(): void {
  if (keptCorners.get().isSetAside) opened.corners?.forget();
}

/** Measures the same view afresh, with the corners or the name that it has. */
function recalibrate(): void {
  const inView = tableOf(sessionState.get())?.inView;
  const landmark = inView && suggestionIn(inView);
  calibrate(refereeing.placedCorners());
  if (landmark) giveName(landmark);
}

function remeasure(given: Measurements): void {
  typed = given;
  recalibrate();
}

/** Hears of every frame before the referee does. The frame is closed afterward: clone it to keep it. */
function onFrame(listener: (frame: FeedFrame) => void, { includingHeld = false } = {}): () => void {
  if (includingHeld && opened.shown) listener(opened.shown);
  return frames.on(listener);
}

/** The next frame, or the one a video waits on, upright and at full size. */
function still(): Promise<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(1, 1);
  return new Promise((resolve, reject) => {
    if (opened.shown) {
      paintUpright(canvas, opened.shown);
      return resolve(canvas);
    }
    const stop = frames.on((frame) => {
      stop();
      paintUpright(canvas, frame);
      resolve(canvas);
    });
    setTimeout(() => {
      stop();
      reject(new Error('The camera sent no picture.'));
    }, 20_000);
  });
}

/** Opens the same source again with a fresh referee: a video from its start, or a camera that was refused. */
function restart(): void {
  if (opened.video) void openVideo(opened.video);
  else if (opened.camera) startCamera({ judge: opened.isJudged });
}

/** A check is made, forgotten or outdated at any time, but calibrating afresh would lose a play that is under way. */
function followCheck(): void {
  const { source, size, activity, holderId } = sessionState.get();
  if (source?.kind !== 'camera' || !size || !opened.isJudged || activity === 'running' || holderId !== undefined)
    return;
  if (zeroUnder(conditions) !== givenZero) recalibrate();
}
sessionState.subscribe(followCheck);
keptCheck.subscribe(followCheck);

frames.on((given) => {
  opened.corners?.see(given);
  opened.names?.see(given);
});

onChange(
  sessionState,
  (state) => linesToName(state) !== undefined,
  (isAsked) => isAsked && opened.named && opened.named.time === opened.shown?.time && giveName(opened.named.landmark),
);

onChange(
  sessionState,
  ({ vision }) => vision.status === 'ready',
  (isReady) => isReady && lookAgain(),
);

/** The app's one camera or video, and the referee that watches it. It outlives every screen. */
export const session = {
  state: sessionState.get,
  subscribe: sessionState.subscribe,
  startCamera,
  ensureFeed,
  /** Holds focus and exposure where the browser allows, or frees them. */
  lockCamera: (locked: boolean): void => void opened.camera?.lock(locked),
  /** Opens a video, which waits on its first frame until `playVideo`. A refusal appears as the state's `problem`. */
  openVideo,
  playVideo,
  pauseVideo,
  /** Whether a video waits on its first frame, and is short enough to hold just one play. */
  isAtStartOfOnePlay: (): boolean => opened.file?.isAtStartOfOnePlay() ?? false,
  restart,
  close,
  measurements,
  conditions,
  remeasure,
  findField,
  nameLine,
  placedCorners: refereeing.placedCorners,
  confirmLines,
  /** Orders for plays are not among these: they come only from the referee's owner. */
  send: (command: Exclude<RefereeCommand, PlayOrder>): void => send(command),
  /** The game's order. It is dropped while a screen has borrowed the referee. */
  orderForGame: (order: PlayOrder): void => void (sessionState.get().isBorrowed || send(order)),
  onSight: refereeing.sights.on,
  latestSight: refereeing.latestSight,
  onEvent: refereeing.events.on,
  onFrame,
  still,
  frameCounts: refereeing.frameCounts as Readonly<typeof refereeing.frameCounts>,
};
