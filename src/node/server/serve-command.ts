import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { joinNetwork } from './join-network';
import { defaultHomeDir } from './kept-files';
import { loadKeys } from './keys';
import { pairingAdvice } from './pairing-advice';
import { startServer } from './server';

const DEFAULT_PORT = 4620;

const HELP = `Usage: linejudge serve [--port N] [--lan] [--unpair]

Serves the app, and relays each game to its overlays and remotes.

  --port N   the port to use (default: PORT, or ${DEFAULT_PORT}; 0 takes any free one)
  --lan      let tablets and phones on this network in, over HTTPS, and print the codes that pair them
  --unpair   forget every paired tablet and phone

Pairings and the certificate are kept in ${defaultHomeDir()} (LINEJUDGE_HOME moves them).`;

const OPTIONS = {
  port: { type: 'string' },
  lan: { type: 'boolean' },
  unpair: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function portFrom(text: string): number {
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new Error(`the port must be a whole number from 0 to 65535, not "${text}".`);
}

export async function run(args: string[]): Promise<string> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) return HELP;
  const port = portFrom(values.port ?? (process.env.PORT || String(DEFAULT_PORT)));
  // oxlint-disable-next-line linejudge/layers -- From the bundle in dist/node, not from this file.
  const appDir = fileURLToPath(new URL('../app', import.meta.url));
  if (!existsSync(join(appDir, 'index.html')))
    throw new Error(`the app is missing from ${appDir}. Install Line Judge again.`);

  const homeDir = defaultHomeDir();
  const { keys, kept } = loadKeys(homeDir, { renew: values.unpair });
  if (!kept && values.unpair) throw new Error(`nothing was unpaired, because ${homeDir} cannot be written.`);
  if (!kept && values.lan)
    console.error(`${homeDir} cannot be written, so pairings will last only until this stops.\n`);
  const server = await startServer({ appDir, port, keys, lan: values.lan ? await joinNetwork(homeDir) : undefined });

  const home = `http://localhost:${server.port}`;
  const pairing = server.lanUrl ? `${pairingAdvice(server.lanUrl, server.lanNameUrl, keys)}\n` : '';
  return `Line Judge is at ${home}/\nTo stream a game, open ${home}/broadcast\n${pairing}\nCtrl+C stops it.`;
}
