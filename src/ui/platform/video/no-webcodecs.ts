/** Firefox for Android has no WebCodecs at all. It can still keep a game by taps, and be a remote. */
export const NO_WEBCODECS =
  'This browser cannot read video frame by frame. Use a current Chrome, Edge or Safari, or Firefox on a computer.';
