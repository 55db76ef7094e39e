import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findGeckodriver } from '../../../scripts/find-program.js';
import { adviceOn, ENGINE_PROGRAMS, findMissing } from '../../../scripts/test-programs.js';

export type Browser = { driver: WebDriver; close(): Promise<void> };

/** Selenium is only given a running driver's address. Left to find one, it would download it and report statistics. */
async function drive(program: string, capabilities: object, env = {}): Promise<Browser> {
  const service = new DriverService.Builder(program)
    .setHostname('127.0.0.1')
    .setEnvironment({ ...process.env, ...env })
    .build();
  try {
    const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
    const driver = await builder.withCapabilities(capabilities).build();
    return { driver, close: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}

/** Firefox's own background requests go to a closed port on this machine. Loopback addresses bypass a proxy. */
const OFFLINE = {
  'network.proxy.type': 1,
  'network.proxy.socks': '127.0.0.1',
  'network.proxy.socks_port': 9,
  'network.proxy.socks_remote_dns': true,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
};

/** Where the system has no voice, Firefox would say so in a bar that resizes the page. */
const QUIET = { 'media.volume_scale': '0', 'media.webspeech.synth.dont_notify_on_error': true };

const launchFirefox = () =>
  drive(findGeckodriver(), {
    browserName: 'firefox',
    'moz:firefoxOptions': { args: ['-headless'], prefs: { ...OFFLINE, ...QUIET } },
  });

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function launchWebKit(): Promise<Browser> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1100x24'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [number] = await Promise.race([once(screen.stdout, 'data'), once(screen.stdout, 'end')]);
    if (!number) throw new Error('Xvfb did not start.');
    const env = { DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: 'x11' };
    const { driver, close } = await drive('WebKitWebDriver', { browserName: 'MiniBrowser' }, env);
    return { driver, close: () => close().finally(() => screen.kill()) };
  } catch (error) {
    screen.kill();
    throw error;
  }
}

const LAUNCHERS = { WebKit: launchWebKit, Firefox: launchFirefox };

export type Engine = keyof typeof LAUNCHERS;
export const ENGINES = Object.keys(LAUNCHERS) as Engine[];

export async function launch(engine: Engine): Promise<Browser> {
  const missing = await findMissing(ENGINE_PROGRAMS[engine]);
  if (missing.length > 0) throw new Error(missing.map((program) => adviceOn(program)).join('\n'));
  return LAUNCHERS[engine]();
}
