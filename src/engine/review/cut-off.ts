/** A reader throws this after the last whole frame of a file that breaks off. */
export class CutShort extends Error {
  constructor(name: string) {
    super(`"${name}" is cut short or damaged. Copy or export it again.`);
  }
}

/** For a play's record. */
export const CUT_OFF_IN_PLAY = 'The video is cut off before the board stops.';

export const cutOffWarning = (name: string): string =>
  `"${name}" is cut off or damaged, so only what comes before the break can be judged. Copy or export it again if you can.`;

/** A transport stream states no length, but is made of whole packets. */
export const endsInsidePacket = (bytes: number): boolean => [188, 192, 204].every((packet) => bytes % packet !== 0);

/** As many frames as there are. A file that breaks off before its first is still refused. */
export async function* untilCutOff<Frame>(frames: AsyncIterable<Frame>, onCutOff?: () => void): AsyncGenerator<Frame> {
  let hasFrame = false;
  try {
    for await (const frame of frames) {
      hasFrame = true;
      yield frame;
    }
  } catch (error) {
    if (!hasFrame || !(error instanceof CutShort)) throw error;
    onCutOff?.();
  }
}
