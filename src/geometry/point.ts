export type Point = { readonly x: number; readonly y: number };

/** A place in an upright picture. `[0, 0]` is the center of the top left pixel. */
export type Pixel = readonly [x: number, y: number];

export const radians = (angleDegrees: number): number => (angleDegrees * Math.PI) / 180;
export const degrees = (angleRadians: number): number => (angleRadians * 180) / Math.PI;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The shorter turn from one heading to another, in degrees from -180 up to 180. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;
