/** A script for the page: the recorder and the hand landmarker never start, which leaves the referee alone. */
export const REFEREE_ALONE = `globalThis.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) =>
    ['recorder', 'hands'].includes(options?.name)
      ? { postMessage: (_, frames) => frames?.forEach((frame) => frame.close()), addEventListener() {}, terminate() {} }
      : new Real(url, options),
});`;

/**
 * Another, for after the spy: the referee gets each frame only once the page has drawn it. With no GPU, that drawing
 * otherwise shares the cores with whatever is being timed.
 */
export const AFTER_DRAWING = `{
  const { prototype } = Object.getPrototypeOf(Worker);
  const { postMessage } = prototype;
  prototype.postMessage = function (...given) {
    setTimeout(() => postMessage.apply(this, given), 50);
  };
}`;
