import { RELAY_VERSION } from '../../../engine/relay/limits';
import type { RelayMessage } from '../../../engine/relay/messages';
import { gameHost } from '../game/game-host';
import { remoteControls } from './answer-remote';
import { onAir } from './on-air';
import { refereedGame } from './own-coverage';
import './program-source';
import { serveRemotes, type RemoteService } from './serve-remotes';
import { openRelayLine, type RelayLine } from '../../platform/relay/relay-line';
import { fetchPairing, remember, thisDevice } from '../../platform/settings/this-device';

const RETRY_MS = 2000;

/** One attempt to hold a table at the relay. Whatever finds that it is no longer the current one does nothing. */
type Link = { line?: RelayLine; service?: RemoteService };

let link: Link = {};
/** The table and key that the link is for. */
let wanted: string | undefined;

const isLive = (): boolean => onAir.get().status === 'live';

function hangUp(): void {
  link.service?.stop();
  link.line?.close();
  link = {};
}

function retry(): void {
  hangUp();
  const mine = link;
  setTimeout(() => mine === link && void connect(), RETRY_MS);
}

function heard(message: RelayMessage): void {
  if (message.type === 'paired') {
    onAir.update({ status: 'live', problem: undefined, remotes: 0 });
    link.service = serveRemotes(link.line!, () => (onAir.get().remotes > 0 ? remoteControls() : undefined));
    // The relay may hold controls from before, and no remote should act on those.
    link.line?.send({ type: 'controls', controls: null });
  } else if (message.type === 'remotes') {
    onAir.update({ remotes: message.count });
    link.service?.resendControls();
  } else if (message.type === 'request') {
    link.service?.answer(message);
  } else if (message.type === 'refused') {
    onAir.update({ status: 'refused', problem: message.message, remotes: 0 });
    if (message.cause !== 'replaced') return retry();
    // Two windows must not take the table from each other forever: the next entry in this one takes it back.
    hangUp();
    wanted = undefined;
  }
}

async function connect(): Promise<void> {
  const mine = link;
  const { table, id } = thisDevice.get();
  const pairing = await fetchPairing(table);
  if (mine !== link) return;
  if (typeof pairing === 'string') {
    onAir.update({ status: pairing, problem: undefined, remotes: 0 });
    if (pairing === 'down') retry();
    return;
  }
  remember({ id });
  onAir.update({ lanUrl: pairing.lanUrl });
  link.line = openRelayLine(table, {
    opened: () =>
      link.line?.send({ type: 'pair', version: RELAY_VERSION, role: 'referee', key: pairing.refereeKey, device: id }),
    dropped() {
      link.service?.stop();
      onAir.update({ status: 'down', remotes: 0 });
    },
    heard,
  });
}

/** This tab holds its table at the relay for as long as it referees a game. */
function reconsider(): void {
  const { table, refereeKey } = thisDevice.get();
  const now = refereedGame() && `${table} ${refereeKey}`;
  if (now === wanted) return;
  wanted = now;
  if (isLive() && !gameHost.get()?.elsewhere) link.line?.send({ type: 'state', game: null, stage: null });
  hangUp();
  onAir.update({ status: 'off', problem: undefined, remotes: 0 });
  if (now) void connect();
}

gameHost.subscribe(reconsider);
thisDevice.subscribe(reconsider);
reconsider();
