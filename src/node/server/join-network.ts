import { keepForName, keptCertificateFor, loadCertificate } from './certificate';
import { hostNameDotLocal, lanAddresses, localName } from './network';
import type { Lan } from './server';

/** The names and certificates with which this computer serves its network. It says what a device must do anew. */
export async function joinNetwork(homeDir: string): Promise<Lan> {
  const addresses = lanAddresses();
  if (addresses.length === 0) console.error('This computer is on no network. Join the Wi-Fi, then start again.\n');
  // One more name here would replace every certificate that devices trust already.
  const names = [...addresses, 'localhost', '127.0.0.1', hostNameDotLocal() ?? []].flat();
  const name = localName();
  // Asked first, while a certificate that is about to be replaced is still there.
  const trusted = name === undefined ? undefined : keptCertificateFor(homeDir, name);
  const { certificate, replaced } = await loadCertificate(homeDir, names);
  const byName = name === undefined ? undefined : await keepForName(homeDir, name, trusted ?? certificate);
  if (replaced) {
    const devices = trusted ? `each device that uses the number. Those that use ${name} need nothing` : 'each device';
    console.error(
      `The certificate is new, as the old one ran out or lacked this address. Trust it again on ${devices}.\n`,
    );
  } else if (byName?.replaced) {
    console.error(`The certificate for ${name} is new. Trust it again on each device that uses that name.\n`);
  }
  return { names, certificate, named: byName?.named, host: '0.0.0.0' };
}
