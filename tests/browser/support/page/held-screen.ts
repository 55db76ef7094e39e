// Runs in the page. Puts another device's screen into a camera's picture, as a hand would hold it there.

export type Hold = {
  /** The screen's true width. */
  widthMm: number;
  /** From the lens. */
  distanceMm: number;
  /** Where its middle is, as shares of the picture's width and height. */
  at: [number, number];
  turnDegrees: number;
  tiltDegrees: number;
};

type Pixels = { data: Uint8Array | Uint8ClampedArray; width: number; height: number };

/** The bench's camera: 1.6 pixels to a millimeter, from 1.16 meters up. */
const FOCAL_WIDTHS = 0.97;
const BEZEL_MM = 3;
/** A lit screen is brighter than the table that the camera has set its exposure by, and it mirrors the room. */
const [OVEREXPOSURE, GLARE] = [1.5, 0.04];
/** Each pixel gathers light from a patch wider than itself, as through a soft lens. */
const SOFTNESS = [-0.75, -0.375, 0, 0.375, 0.75];

/** The luma of each pixel that the device covers, by its index in the picture. `screen` is RGBA. */
export function heldScreen(screen: Pixels, hold: Hold, width: number, height: number): Map<number, number> {
  const { widthMm, distanceMm, at } = hold;
  const [turn, tilt] = [hold.turnDegrees, hold.tiltDegrees].map((degrees) => (degrees * Math.PI) / 180);
  const focal = FOCAL_WIDTHS * Math.max(width, height);
  const perMm = screen.width / widthMm;

  function lightAt(x: number, y: number): number | undefined {
    const [right, down] = [(x - at[0] * width) / focal, (y - at[1] * height) / focal];
    const across = right * Math.cos(turn) + down * Math.sin(turn);
    const along = down * Math.cos(turn) - right * Math.sin(turn);
    const depth = distanceMm / (1 - along * Math.tan(tilt));
    const [u, v] = [across * depth * perMm, (along * depth * perMm) / Math.cos(tilt)];
    const outside = Math.max(Math.abs(u) - screen.width / 2, Math.abs(v) - screen.height / 2);
    if (outside >= 0) return outside < BEZEL_MM * perMm ? 0 : undefined;
    const pixel = Math.floor(v + screen.height / 2) * screen.width + Math.floor(u + screen.width / 2);
    return (screen.data[4 * pixel + 1] / 255) ** 2;
  }

  const covered = new Map<number, number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (lightAt(x, y) === undefined) continue;
      let sum = 0;
      for (const dy of SOFTNESS) for (const dx of SOFTNESS) sum += lightAt(x + dx, y + dy) ?? 0;
      const light = Math.min(1, GLARE + (OVEREXPOSURE * sum) / SOFTNESS.length ** 2);
      covered.set(y * width + x, 16 + 219 * Math.sqrt(light));
    }
  }
  return covered;
}

export async function pixelsOfPng(base64: string): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** A copy of an I420 or NV12 picture with the device in it, in gray. */
export function paintedOver(picture: Pixels, covered: Map<number, number>, format: string): Uint8Array {
  const { width, height } = picture;
  const data = Uint8Array.from(picture.data);
  const [step, toRed] = format === 'NV12' ? [2, 1] : [1, (width * height) / 4];
  for (const [index, luma] of covered) {
    const blue = width * height + step * ((Math.floor(index / width) >> 1) * (width >> 1) + ((index % width) >> 1));
    data[index] = luma;
    data[blue] = data[blue + toRed] = 128;
  }
  return data;
}
