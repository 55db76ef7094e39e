import { findChromium, findFirefox, findGeckodriver, findGstreamerPlugin, findProgram } from './find-program.js';

const CHROMIUM = {
  name: 'Chromium',
  find: findChromium,
  debianPackages: ['chromium'],
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
  otherwise: 'or set CHROMIUM_PATH to a Chrome, Chromium or Edge that you have',
};

const FFMPEG = {
  name: 'ffmpeg',
  find: () => findProgram('ffmpeg') && findProgram('ffprobe'),
  debianPackages: ['ffmpeg'],
  darwin: 'brew install ffmpeg',
  win32: 'winget install Gyan.FFmpeg',
  otherwise: 'or put ffmpeg and ffprobe on the PATH',
};

const FIREFOX = {
  name: 'Firefox',
  find: findFirefox,
  // Firefox decodes H.264 with libavcodec, whose package is renamed in every release. ffmpeg brings the right one.
  debianPackages: ['firefox-esr', 'ffmpeg'],
  darwin: 'brew install --cask firefox',
  win32: 'winget install Mozilla.Firefox',
  otherwise: 'or put firefox on the PATH',
};

const GECKODRIVER = {
  name: 'geckodriver',
  find: findGeckodriver,
  condaPackage: 'geckodriver',
  darwin: 'brew install geckodriver',
  otherwise: 'or put Mozilla’s build of it on the PATH',
};

const WEBKIT = {
  name: 'WebKitGTK',
  find: () =>
    findProgram('WebKitWebDriver') &&
    findProgram('Xvfb') &&
    ['libav', 'videoparsersbad', 'opengl'].every(findGstreamerPlugin),
  // WebKit only recommends the plugins that parse, decode and draw H.264.
  debianPackages: ['webkit2gtk-driver', 'xvfb', 'gstreamer1.0-libav', 'gstreamer1.0-plugins-bad', 'gstreamer1.0-gl'],
  isLinuxOnly: true,
  otherwise: 'or install your system’s WebKitWebDriver, Xvfb, and GStreamer’s libav, "bad" and OpenGL plugins',
};

export const ALWAYS_NEEDED = [CHROMIUM, FFMPEG];

/** What `tests/engines` needs besides, for each browser. */
export const ENGINE_PROGRAMS = { WebKit: [WEBKIT], Firefox: [FIREFOX, GECKODRIVER] };

export async function findMissing(programs) {
  const found = await Promise.all(programs.map(({ find }) => find()));
  return programs.filter((_, index) => !found[index]);
}

/** What to do about a missing program, in one line. */
export function adviceOn(program, platform = process.platform) {
  const { name, debianPackages, condaPackage, isLinuxOnly, otherwise } = program;
  if (isLinuxOnly && platform !== 'linux') {
    return `${name}’s driver exists only on Linux, so its tests fail here. Run the other projects with: npm run test:all -- --project "!engines"`;
  }
  const usual = condaPackage
    ? `conda install -c conda-forge ${condaPackage}`
    : `sudo apt-get install ${debianPackages.join(' ')}`;
  return `${name} is needed, and was not found. Run "${program[platform] ?? usual}", ${otherwise}.`;
}
