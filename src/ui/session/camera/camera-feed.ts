import { keepAwake } from '../../platform/browser/use-wake-lock';
import { listCameras, openCamera, rememberPace } from '../../platform/camera/camera-device';
import { watchPace } from '../../platform/camera/pace';
import { messageOf } from '../../platform/state';
import type { FeedFrame } from '../../platform/video/feed';
import { NO_WEBCODECS } from '../../platform/video/refusals';
import { openTrack, type OpenTrack } from './open-track';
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
/** Firefox gives a hidden page a frame a second at most, and a tablet none. No working camera is this slow. */
const FEWEST_HIDDEN_PER_S = 4;

/** A tablet cannot open one camera while another is still closing. */
let closing: Promise<void> | undefined;

/** Keeps a camera running: through stalls, unplugging, a hidden window and a tablet's sleep. */
export function startCameraFeed(host: CameraHost, preferredId?: string): CameraFeed {
  const closed = new AbortController();
  const startedAtMs = performance.now();
  let cameraId = preferredId;
  let everOpened = false;
  let opening = false;
  /** Undefined until someone has said. */
  let wantsLock: boolean | undefined;
  let current: OpenTrack | undefined;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let silentS = 0;
  let latestTime = 0;
  let counted = { frames: 0, sinceMs: startedAtMs };
  let isHeldBack = false;

  function release(): void {
    clearTimeout(settling);
    closing = current?.close() ?? closing;
    current = undefined;
  }

  function lose(problem: string, reason: string): void {
    release();
    host.interrupted(reason);
    sessionState.update({ feed: 'lost', problem, stream: undefined, locked: [] });
  }

  async function lock(locked: boolean): Promise<void> {
    wantsLock = locked;
    await current?.lock(locked, settling === undefined);
  }

  function capture(stream: MediaStream): void {
    const [track] = stream.getVideoTracks();
    let offset: number | undefined;
    current = openTrack(track, {
      turned: () => host.interrupted('The picture turned'),
      take(frame, orientation, missed) {
        counted.frames++;
        silentS = 0;
        if (isHeldBack) return frame.close();
        // Each opening has a clock of its own, and the referee's must never run backward.
        const stamp = frame.timestamp / 1e6;
        if (offset === undefined || stamp + offset <= latestTime) {
          offset = Math.max(latestTime + 1e-3, (performance.now() - startedAtMs) / 1000) - stamp;
        }
        latestTime = stamp + offset;
        sessionState.update({ feed: 'live', problem: undefined });
        host.take({ frame, time: latestTime, orientation }, missed);
      },
    });
    track.onended = () => {
      lose('The camera was unplugged. Plug it back in, and the picture will return.', 'The camera was unplugged');
    };
    if (wantsLock === false) void lock(false);
    settling = setTimeout(() => {
      settling = undefined;
      if (wantsLock) void lock(true);
    }, SETTLING_MS);
    cameraId = track.getSettings().deviceId;
    everOpened = true;
    silentS = 0;
    sessionState.update({ stream, cameraId, source: { kind: 'camera', name: track.label || 'Camera' } });
  }

  async function open(): Promise<void> {
    if (opening || current) return;
    opening = true;
    try {
      await closing;
      if (typeof VideoFrame === 'undefined') throw new Error(NO_WEBCODECS);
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

  /** Polling a hidden video could repeat frames, which would read as a standstill. So the play ends, and users are told. */
  function checkHiddenPace(): void {
    const seconds = (performance.now() - counted.sinceMs) / 1000;
    if (seconds < 0.5 || host.isBusy()) return;
    isHeldBack = counted.frames < FEWEST_HIDDEN_PER_S * seconds;
    countAfresh();
    if (!isHeldBack || sessionState.get().feed !== 'live') return;
    host.interrupted('The page went out of sight');
    const problem = 'The camera has stopped, because this page is out of sight.';
    sessionState.update({ feed: 'lost', problem, wasOutOfSight: true });
  }

  const countAfresh = (): void => void (counted = { frames: 0, sinceMs: performance.now() });

  const watchdog = setInterval(() => {
    if (current && document.hidden) return checkHiddenPace();
    if (!current || host.isBusy() || ++silentS < STALLED_AFTER_S) return;
    lose('The camera stopped sending pictures. Restarting it…', 'The camera froze');
    void open();
  }, 1000);

  const hearSight = watchPace((keepsUp) => void rememberPace(keepsUp));
  const stopWatchingPace = sights.on((sight) => hearSight(sight, frameCounts.dropped));

  const followDevices = async (): Promise<void> => {
    sessionState.update({ cameras: await listCameras() });
    if (!closed.signal.aborted) await open();
  };
  const followVisibility = (): void => {
    if (document.hidden) return countAfresh();
    // A tablet stops a hidden page's timers too, so this may be the first chance to look.
    if (current) checkHiddenPace();
    isHeldBack = false;
    if (everOpened) void open();
  };
  navigator.mediaDevices?.addEventListener('devicechange', followDevices, { signal: closed.signal });
  document.addEventListener('visibilitychange', followVisibility, { signal: closed.signal });
  const allowSleep = keepAwake();
  void open();

  return {
    lock,
    close() {
      closed.abort();
      clearInterval(watchdog);
      stopWatchingPace();
      release();
      allowSleep();
      sessionState.update({ wasOutOfSight: false });
    },
  };
}
