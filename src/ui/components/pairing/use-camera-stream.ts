import { useEffect, useState } from 'react';
import { openCamera } from '../../platform/camera/camera-device';
import { messageOf } from '../../platform/state';

type Opened = { readonly stream?: MediaStream; readonly problem?: string };

const stop = (stream: MediaStream | void): void => stream?.getTracks().forEach((track) => track.stop());

/** A camera that is opened only to read a code, and only while it is wanted. */
export function useCameraStream(isWanted: boolean, preferredId?: string): Opened & { readonly retry: () => void } {
  const [opened, setOpened] = useState<Opened>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    // A camera remembered from another day may be gone.
    const opening = openCamera(preferredId)
      .catch((error: Error) => (error.cause === 'OverconstrainedError' ? openCamera() : Promise.reject(error)))
      .then((stream) => {
        stream.getVideoTracks()[0].onended = () => setAttempt(attempt + 1);
        if (isCurrent) setOpened({ stream });
        return stream;
      })
      .catch((error: unknown) => void (isCurrent && setOpened({ problem: messageOf(error) })));
    return () => {
      isCurrent = false;
      setOpened({});
      void opening.then(stop);
    };
  }, [isWanted, preferredId, attempt]);
  return { ...opened, retry: () => setAttempt(attempt + 1) };
}
