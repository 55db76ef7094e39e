import { createCameraLock, lookOf, type Look } from '../../platform/camera/camera-lock';
import { captureFrames } from '../../platform/camera/capture';
import { heldOrientation, holdOrientation } from '../../platform/settings/held-orientation';
import { sleep } from '../../platform/state';
import type { Orientation } from '../../platform/video/frame-picture';
import { sessionState } from './session-state';

type TrackHost = {
  /** Takes over the frame. */
  take(frame: VideoFrame, orientation: Orientation, missed: number): void;
  /** The picture is another way up from now on. */
  turned(): void;
};

export type OpenTrack = {
  /** Holds the picture as it is, or frees it: its way up, and, once it has settled, its focus, exposure and color. */
  lock(locked: boolean, isSettled: boolean): Promise<void>;
  /** Settles once the camera is free for another to open. */
  close(): Promise<void>;
};

/** A camera that has hung never answers. */
const FREEING_LIMIT_MS = 500;

const isSame = (a: Orientation, b: Orientation): boolean => a.rotation === b.rotation && a.flip === b.flip;
const isAtRest = (): boolean => sessionState.get().activity !== 'running';

/** One opening of a camera. */
export function openTrack(track: MediaStreamTrack, host: TrackHost): OpenTrack {
  let isOpen = true;
  // A tablet that lies flat may turn its screen at any time, which would swap the ends of the field in mid-game.
  let held = heldOrientation(track.label);
  let latest: Orientation | undefined;
  let giveLook: ((look?: Look) => void) | undefined;

  const automatics = createCameraLock(
    track,
    () => new Promise((resolve) => (isOpen ? (giveLook = resolve) : resolve(undefined))),
  );
  // A webcam keeps its settings from whichever page or program had it last.
  void automatics.set(false);

  const stopCapture = captureFrames(track, {
    isAtRest,
    take(frame, shown, missed) {
      if (!isOpen) return frame.close();
      const orientation = held ?? shown;
      if (latest && !isSame(latest, orientation)) host.turned();
      latest = orientation;
      sessionState.update({ isStreamTurned: !isSame(orientation, shown) });
      if (giveLook && isAtRest()) {
        giveLook(lookOf(frame));
        giveLook = undefined;
      }
      host.take(frame, orientation, missed);
    },
  });

  return {
    async lock(isLocked, isSettled) {
      held = isLocked ? (held ?? latest) : undefined;
      holdOrientation(track.label, held);
      const locked = await automatics.set(isLocked && isSettled);
      if (isOpen) sessionState.update({ locked });
    },
    async close() {
      isOpen = false;
      stopCapture();
      giveLook?.();
      track.onended = null;
      await Promise.race([automatics.release(), sleep(FREEING_LIMIT_MS)]);
      track.stop();
    },
  };
}
