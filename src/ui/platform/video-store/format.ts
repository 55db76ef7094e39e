/** A camera's picture has no more detail than this once the operator has closed in. */
export const SHAPES = { wide: { width: 1280, height: 720 }, upright: { width: 720, height: 1280 } } as const;
export type Shape = keyof typeof SHAPES;

export const FPS = 30;
