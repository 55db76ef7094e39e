import { listCameras, lockAutomatics, openCamera, rememberPace } from '../../platform/camera/camera-device';
import { captureFrames } from '../../platform/camera/capture';
import { watchPace } from '../../platform/camera/pace';
import { messageOf } from '../../platform/state';
import { ownOrientation, type FeedFrame } from '../../platform/video/feed';
import { frameCounts, sights } from './refereeing';
import { sessionState } from './session-state';

type CameraHost = {
  /** Takes over the frame. */
  take(frame: FeedFrame, missed: number): void;
  /** The picture has gone, for the reason given. */
  interrupted(reason: string): void;
  /** While the referee holds frames, the camera may be waiting to get them back. */
  isBusy(): boolean;
};

export type CameraFeed = { lock(locked: boolean): Promise<void>; close(): void };

const STALLED_AFTER_S = 4;
/** How long a camera that has just been opened is left to find its focus and exposure. */
const SETTLING_MS = 2000;

/** Keeps a camera running: through stalls, unplugging and a tablet's sleep. */
export function startCameraFeed(host: CameraHost, preferredId?: string): CameraFeed {
  const closed = new AbortController();
  const startedAtMs = performance.now();
  let cameraId = preferredId;
  let everOpened = false;
  let opening = false;
  let wantsLock = false;
  let current: { track: MediaStreamTrack; stopCapture: () => void } | undefined;
  let silentS = 0;
  let latestTime = 0;
  let wakeLock: Promise<WakeLockSentinel | void> | undefined;

  function release(): void {
    current?.stopCapture();
    current?.track.stop();
    current = undefined;
  }

  function lose(problem: string, reason: string): void {
    release();
    host.interrupted(reason);
    sessionState.update({ feed: 'lost', problem, stream: undefined, locked: [] });
  }

  async function lock(locked: boolean): Promise<void> {
    wantsLock = locked;
    if (current) sessionState.update({ locked: await lockAutomatics(current.track, locked) });
  }

  function capture(stream: MediaStream): void {
    const [track] = stream.getVideoTracks();
    let offset: number | undefined;
    const stopCapture = captureFrames(track, (frame, missed) => {
      if (current?.track !== track) return frame.close();
      // Each opening has a clock of its own, and the referee's must never run backward.
      const stamp = frame.timestamp / 1e6;
      if (offset === undefined || stamp + offset <= latestTime) {
        offset = Math.max(latestTime + 1e-3, (performance.now() - startedAtMs) / 1000) - stamp;
      }
      latestTime = stamp + offset;
      silentS = 0;
      sessionState.update({ feed: 'live', problem: undefined });
      host.take({ frame, time: latestTime, orientation: ownOrientation(frame) }, missed);
    });
    track.onended = () => {
      lose('The camera was unplugged. Plug it back in, and the picture will return.', 'The camera was unplugged');
    };
    current = { track, stopCapture };
    setTimeout(() => wantsLock && void lock(true), SETTLING_MS);
    cameraId = track.getSettings().deviceId;
    everOpened = true;
    silentS = 0;
    sessionState.update({ stream, cameraId, source: { kind: 'camera', name: track.label || 'Camera' } });
  }

  async function open(): Promise<void> {
    if (opening || current) return;
    opening = true;
    try {
      // A camera remembered from another day may be gone; one lost just now is waited for, not swapped for another.
      const stream = await openCamera(cameraId).catch((error: Error) => {
        if (cameraId && !everOpened && error.cause === 'OverconstrainedError') return openCamera();
        throw error;
      });
      if (closed.signal.aborted) for (const track of stream.getTracks()) track.stop();
      else capture(stream);
    } catch (error) {
      if (!closed.signal.aborted) sessionState.update({ feed: 'lost', problem: messageOf(error) });
    }
    opening = false;
    sessionState.update({ cameras: await listCameras() });
  }

  function stayAwake(): void {
    if (!document.hidden) wakeLock = navigator.wakeLock?.request('screen').catch(() => {});
  }

  const watchdog = setInterval(() => {
    if (!current || document.hidden || host.isBusy() || ++silentS < STALLED_AFTER_S) return;
    lose('The camera stopped sending pictures. Restarting it…', 'The camera froze');
    void open();
  }, 1000);

  const hearSight = watchPace((keepsUp) => void rememberPace(keepsUp));
  const stopWatchingPace = sights.on((sight) => hearSight(sight, frameCounts.dropped));

  const followDevices = async (): Promise<void> => {
    sessionState.update({ cameras: await listCameras() });
    if (!closed.signal.aborted) await open();
  };
  const wake = (): void => {
    stayAwake();
    if (everOpened && !document.hidden) void open();
  };
  navigator.mediaDevices?.addEventListener('devicechange', followDevices, { signal: closed.signal });
  document.addEventListener('visibilitychange', wake, { signal: closed.signal });
  stayAwake();
  void open();

  return {
    lock,
    close() {
      closed.abort();
      clearInterval(watchdog);
      stopWatchingPace();
      release();
      void wakeLock?.then((lock) => lock?.release());
    },
  };
}
