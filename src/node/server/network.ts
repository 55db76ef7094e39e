import { spawnSync } from 'node:child_process';
import { hostname, networkInterfaces } from 'node:os';

const VIRTUAL_ADAPTER = /docker|veth|br-|virbr|vmnet|virtualbox|vbox|wsl|tun|tap|tailscale|zerotier/i;

/** This computer's addresses on its networks, the one that a tablet most likely shares first. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  const rank = (adapter: string, address: string): number =>
    (VIRTUAL_ADAPTER.test(adapter) || address.startsWith('169.254.') ? 2 : 0) +
    (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(adapters)
    .flatMap(([adapter, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: rank(adapter, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

function dotLocal(host: string): string | undefined {
  const name = host.trim().toLowerCase().split('.')[0];
  return /^[a-z\d-]+$/.test(name) ? `${name}.local` : undefined;
}

export const hostNameDotLocal = (): string | undefined => dotLocal(hostname());

/** The name by which tablets find this computer, whatever its address. */
export function localName(): string | undefined {
  if (process.platform !== 'darwin') return hostNameDotLocal();
  // A Mac's host name may come from the router. The one that it answers to is kept apart.
  const { stdout } = spawnSync('/usr/sbin/scutil', ['--get', 'LocalHostName'], { encoding: 'utf8' });
  return dotLocal(stdout ?? '') ?? hostNameDotLocal();
}
