import { afterEach, expect, it, vi } from 'vitest';
import { adviceOn, ENGINE_PROGRAMS, findMissing } from '../scripts/test-programs.js';

const [webKit] = ENGINE_PROGRAMS.WebKit;

afterEach(() => vi.unstubAllEnvs());

it('misses WebKit when its driver is not on the PATH, and names its packages, decoders included', async () => {
  vi.stubEnv('PATH', '');
  expect(await findMissing(ENGINE_PROGRAMS.WebKit)).toEqual([webKit]);
  expect(adviceOn(webKit, 'linux')).toMatch(/"sudo apt-get install webkit2gtk-driver xvfb gstreamer1\.0-libav/);
});

it.each(['darwin', 'win32'])('says on %s that WebKit’s driver needs Linux, and how to run the rest', (platform) => {
  expect(adviceOn(webKit, platform)).toMatch(/only on Linux.*npm run test:all -- --project "!engines"$/);
});
