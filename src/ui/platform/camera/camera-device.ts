export type CameraChoice = { readonly id: string; readonly label: string };

/** Some cameras pan toward faces or blur what is not one, unless they are asked not to. */
const WANTED_PICTURE = { width: { ideal: 1920 }, height: { ideal: 1080 }, faceFraming: false, backgroundBlur: false };

const REFUSALS: Record<string, string> = {
  NotAllowedError:
    'The browser was not allowed to use the camera. Allow it under the camera or lock sign beside the address, then try again.',
  NotFoundError: 'No camera was found. Plug one in, and the picture will appear.',
  OverconstrainedError: 'That camera is not connected. Plug it back in, or choose another.',
  NotReadableError: 'The camera is busy. Close any other program that uses it, then try again.',
};

async function wantedOf(id: string | undefined): Promise<MediaTrackConstraints> {
  const { preferences } = await import('../settings/preferences');
  const { handsOff, keepsUpAt60Fps } = preferences.get();
  // In hands-off play the tablet hangs screen down, so that the coaches can read it.
  const which = id ? { deviceId: { exact: id } } : { facingMode: { ideal: handsOff ? 'user' : 'environment' } };
  return { ...WANTED_PICTURE, frameRate: { ideal: keepsUpAt60Fps ? 60 : 30 }, ...which };
}

/** For the next time that a camera opens: a change of rate in mid-game could alter its exposure and its view. */
export async function rememberPace(keepsUpAt60Fps: boolean): Promise<void> {
  const { prefer } = await import('../settings/preferences');
  prefer({ keepsUpAt60Fps });
}

/** Opens exactly the camera named, or else the one that faces the board. Refusals are a user's words. */
export async function openCamera(id?: string): Promise<MediaStream> {
  if (!isSecureContext) throw new Error('Browsers offer the camera only on an https or localhost address.');
  if (!navigator.mediaDevices) throw new Error('This browser offers no camera. Use a current Chrome, Edge or Safari.');
  return navigator.mediaDevices.getUserMedia({ video: await wantedOf(id) }).catch((error: DOMException) => {
    throw new Error(REFUSALS[error.name] ?? `The camera did not start: ${error.message}`, { cause: error.name });
  });
}

export async function listCameras(): Promise<CameraChoice[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
  return devices
    .filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)
    .map(({ deviceId, label }, index) => ({ id: deviceId, label: label || `Camera ${index + 1}` }));
}

/** An iPad's front camera pans toward any face that it sees, and no page can switch that off. */
export const mayFollowFaces = (stream: MediaStream): boolean =>
  stream.getVideoTracks()[0]?.getSettings().facingMode === 'user' &&
  /Macintosh|iPad/.test(navigator.userAgent) &&
  navigator.maxTouchPoints > 1;
