import { renderUnicodeCompact } from 'uqr';
import { refereeLink, remoteLink } from '../../engine/relay/pairing';
import type { Keys } from './keys';

function qrCode(link: string): string {
  const code = renderUnicodeCompact(link, { border: 2 });
  // Its blocks are the light squares, so colors are fixed for terminals with a light background.
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\u001b[97;40m$&\u001b[0m') : code;
}

function tabletCode(origin: string, keys: Keys): string {
  const link = refereeLink(origin, keys.referee);
  return `${qrCode(link)}
${link}

It will warn that the connection is not private, until it trusts this certificate:
  ${origin.replace('https', 'http')}/certificate.crt`;
}

/** What the terminal says about pairing. A browser keeps games by address, and only the name's never changes. */
export function pairingAdvice(lanUrl: string, lanNameUrl: string | null, keys: Keys): string {
  const tablet = lanNameUrl
    ? `Scan one of these two with the tablet that will referee. Its games are saved under the address that it scans.

1. By name. The games are still there when the network gives this computer a new number:

${tabletCode(lanNameUrl, keys)}

2. By number, if the name does not open (as on some Android tablets), or if the tablet has games under this number.
   To move those to the name, use Back up all and then Import, on Saved games:`
    : 'Scan this with the tablet that will referee:';
  return `
${tablet}

${tabletCode(lanUrl, keys)}

A phone as table 1's remote (its code is on the Broadcast page):
  ${remoteLink(lanUrl, 1, keys.remote(1))}`;
}
