export type Point = { readonly x: number; readonly y: number };

/** A place in an upright picture. `[0, 0]` is the center of the top left pixel. */
export type Pixel = readonly [x: number, y: number];
export type Box = Point & { readonly width: number; readonly height: number };

export const ORIGIN: Point = { x: 0, y: 0 };

export const radians = (angleDegrees: number): number => (angleDegrees * Math.PI) / 180;
export const degrees = (angleRadians: number): number => (angleRadians * 180) / Math.PI;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const pixelDistance = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const roundTo = (value: number, decimals: number): number => Math.round(value * 10 ** decimals) / 10 ** decimals;
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The shorter turn from one heading to another, in degrees from -180 up to 180. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

/** The point `length` away from another along a heading, in degrees from +x toward +y. */
export const pointAlong = ({ x, y }: Point, heading: number, length: number): Point => ({
  x: x + length * Math.cos(radians(heading)),
  y: y + length * Math.sin(radians(heading)),
});

/** How much of a vector lies along a heading. */
export const projected = ({ x, y }: Point, heading: number): number =>
  x * Math.cos(radians(heading)) + y * Math.sin(radians(heading));

/** The cross product at each corner of a polygon: positive where it turns clockwise in the picture. */
export const cornerTurns = (corners: readonly Pixel[]): number[] =>
  corners.map(([x, y], at) => {
    const next = corners[(at + 1) % corners.length];
    const last = corners.at(at - 1)!;
    return (next[0] - x) * (last[1] - y) - (next[1] - y) * (last[0] - x);
  });

/** A board or a base at another scale. */
export const scaledSizes = <Sizes extends Record<string, number>>(sizes: Sizes, factor: number): Sizes =>
  Object.fromEntries(Object.entries(sizes).map(([name, mm]) => [name, mm * factor])) as Sizes;
