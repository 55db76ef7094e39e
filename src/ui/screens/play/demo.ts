import { session } from '../../session/camera/session';
import clipUrl from './demo.mp4?url';

/** What a coach would tap. Everything else comes from the clip's pixels. */
export const DEMO_PLAY = { scrimmageYard: 70, holderPixel: [1449, 486] } as const;

const MEASUREMENTS = {
  board: { fieldLengthMm: 960, fieldWidthMm: 520, endZoneMm: 96, lineWidthMm: 2.2 },
  base: { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 3, backRadiusMm: 2 },
  cameraHeightMm: 1030,
};

async function readClip(): Promise<Blob> {
  const response = await fetch(clipUrl).catch(() => undefined);
  if (!response?.ok) throw new Error('The demo clip did not arrive. Check the connection.');
  return response.blob();
}

export const openDemo = (): void =>
  void session.openVideo({ source: { kind: 'demo', name: 'The demo' }, read: readClip, measurements: MEASUREMENTS });
