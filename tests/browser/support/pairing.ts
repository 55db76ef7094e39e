import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { renderSVG } from 'uqr';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import type { App } from './app';
import { PORTRAIT } from './ipad';
import type { Hold } from './page/held-screen';
import { button } from './play';

const wasm = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: Uint8Array.from(wasm).buffer } });

/** For `sharedApp`. With these, and the camera's permission, two pages meet on loopback and announce no names. */
export const ON_LOOPBACK = { args: ['--allow-loopback-in-peer-connection'] };
const SEES_LOOPBACK = { permissions: ['camera'] };

/** For `app.open`. */
export const PORTRAIT_TABLET = { viewport: PORTRAIT, ...SEES_LOOPBACK };
export const PHONE = { size: 'phone', deviceScaleFactor: 2, ...SEES_LOOPBACK } as const;

/** A phone a foot above the bench's board, and not quite flat. */
const UNDER_THE_CAMERA: Hold = { widthMm: 65, distanceMm: 860, at: [0.3, 0.55], turnDegrees: 25, tiltDegrees: 15 };

export const tabletCode = (tablet: Page) => tablet.getByRole('img', { name: 'The tablet’s code' });
export const phoneCode = (phone: Page) => phone.getByRole('img', { name: 'The phone’s code' });

/** Reads the one QR code on a screenshot. */
export async function codeOn(page: Page) {
  const found = await readBarcodes(await page.screenshot(), { formats: ['QRCode'] });
  if (found.length !== 1) throw new Error(`The screen shows ${found.length} codes that can be read.`);
  return found[0];
}

/** The link that a phone's camera app would open. */
export async function scanTablet(tablet: Page) {
  await tabletCode(tablet).waitFor();
  return (await codeOn(tablet)).text;
}

/** Opens the tablet's link on a new phone, which then shows its code. */
export async function phoneFor(app: App, link: string, options: Parameters<App['open']>[1] = {}) {
  const phone = await app.open(link, { ...PHONE, ...options });
  await phoneCode(phone).waitFor();
  return phone;
}

/** Holds one page's screen, as it is now, in front of another's test camera. */
export async function holdUp(shown: Page, camera: Page, hold: Partial<Hold> = {}) {
  const png = (await shown.screenshot()).toString('base64');
  await camera.evaluate(`testCamera.holdUp('${png}', ${JSON.stringify({ ...UNDER_THE_CAMERA, ...hold })})`);
}

export const takeAway = (camera: Page) => camera.evaluate('testCamera.takeAway()');

/** Holds up a phone that shows any code at all. */
export async function holdUpCode(app: App, content: string | number[], camera: Page) {
  const page = await app.browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.setContent(renderSVG(content, { border: 3 }));
  await holdUp(page, camera);
  await page.close();
}

/** Holds the phone's code under the tablet's camera until the phone has the controls. Nothing touches the tablet. */
export async function showPhone(phone: Page, tablet: Page) {
  await phoneCode(phone).waitFor();
  await holdUp(phone, tablet);
  await phone.getByRole('region', { name: 'Controls' }).waitFor();
  await takeAway(tablet);
}

/** From the tablet's game screen, with a test camera: one tap there, and both scans. Returns the phone. */
export async function pairPhone(app: App, tablet: Page, options?: Parameters<App['open']>[1]) {
  await button(tablet, 'Pair a phone').click();
  const phone = await phoneFor(app, await scanTablet(tablet), options);
  await showPhone(phone, tablet);
  return phone;
}

/**
 * For `prepare`: a global `lines`, with each connection's `servers`, the descriptions of other devices that it was
 * `told`, and the size of the `largest` message that has arrived, by type.
 */
export const withLineSpy = (page: Page) =>
  page.addInitScript(`{
    const lines = (globalThis.lines = { servers: [], told: [], largest: {} });
    globalThis.RTCPeerConnection = class extends RTCPeerConnection {
      setRemoteDescription(description) {
        lines.told.push(description.sdp);
        return super.setRemoteDescription(description);
      }
      createDataChannel(...given) {
        lines.servers.push(this.getConfiguration().iceServers);
        const channel = super.createDataChannel(...given);
        let [type, bytes] = ['', 0];
        channel.addEventListener('message', ({ data }) => {
          if (bytes === 0) type = /"type":"(\\w+)"/.exec(new TextDecoder().decode(data))[1];
          bytes += data.byteLength - 1;
          lines.largest[type] = Math.max(lines.largest[type] ?? 0, bytes);
          if (new Uint8Array(data)[0] === 1) bytes = 0;
        });
        return channel;
      }
    };
  }`);
