/**
 * The oldest browsers whose syntax the build keeps to. OBS 30 draws the overlay in Chromium 103, and Safari has had
 * WebCodecs since 16.4. The two pages share their chunks, so one list serves both.
 */
export const BUILD_TARGET = ['chrome103', 'firefox114', 'safari16.4', 'ios16.4'];
