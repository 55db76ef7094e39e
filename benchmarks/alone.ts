/** A script for the page: the recorder and the hand landmarker never start, which leaves the referee alone. */
export const REFEREE_ALONE = `globalThis.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) =>
    ['recorder', 'hands'].includes(options?.name)
      ? { postMessage: ({ frame }) => frame?.close(), terminate() {} }
      : new Real(url, options),
});`;
