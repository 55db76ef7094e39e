import { RELAY_VERSION } from '../../../engine/relay/limits';
import type { RelayMessage } from '../../../engine/relay/messages';
import { session } from '../camera/session';
import { gameHost } from '../game/game-host';
import { table as ownTable } from '../game/table';
import { answerRemote, remoteControls } from './answer-remote';
import { onAir } from './on-air';
import { ownCoverage, refereedGame, wholeCoverage } from './own-coverage';
import './program-source';
import { openRelayLine, type RelayLine } from '../../platform/relay/relay-line';
import { fetchPairing, remember, thisDevice } from '../../platform/settings/this-device';

const RETRY_MS = 2000;

let line: RelayLine | undefined;
/** The table and key that the connection is for, or is being made for. */
let wanted: string | undefined;
let attempt = 0;
let sentControls = '';

const isLive = (): boolean => onAir.get().status === 'live';

function publishControls(): void {
  if (!isLive() || onAir.get().remotes === 0) return;
  const controls = remoteControls();
  const text = JSON.stringify(controls);
  if (text !== sentControls) line?.send({ type: 'controls', controls });
  sentControls = text;
}

function hangUp(): void {
  attempt++;
  line?.close();
  line = undefined;
}

function retry(): void {
  hangUp();
  const mine = attempt;
  setTimeout(() => mine === attempt && void connect(), RETRY_MS);
}

function heard(message: RelayMessage): void {
  if (message.type === 'paired') {
    onAir.update({ status: 'live', problem: undefined, remotes: 0 });
    for (const news of wholeCoverage()) line?.send(news);
    // The relay may hold controls from before, and no remote should act on those.
    line?.send({ type: 'controls', controls: null });
    sentControls = '';
  } else if (message.type === 'remotes') {
    sentControls = '';
    onAir.update({ remotes: message.count });
    publishControls();
  } else if (message.type === 'request') {
    const asking = line;
    void answerRemote(message.request).then((reply) => {
      publishControls();
      asking?.send({ type: 'reply', id: message.id, ...reply });
    });
  } else if (message.type === 'refused') {
    onAir.update({ status: 'refused', problem: message.message, remotes: 0 });
    if (message.cause !== 'replaced') return retry();
    // Two windows must not take the table from each other for ever: the next entry in this one takes it back.
    hangUp();
    wanted = undefined;
  }
}

async function connect(): Promise<void> {
  const mine = attempt;
  const { table, id } = thisDevice.get();
  const pairing = await fetchPairing(table);
  if (mine !== attempt) return;
  if (typeof pairing === 'string') {
    onAir.update({ status: pairing, problem: undefined, remotes: 0 });
    if (pairing === 'down') retry();
    return;
  }
  remember({ id });
  line = openRelayLine(table, {
    opened: () =>
      line?.send({ type: 'pair', version: RELAY_VERSION, role: 'referee', key: pairing.refereeKey, device: id }),
    dropped: () => onAir.update({ status: 'down', remotes: 0 }),
    heard,
  });
}

/** This tab holds its table at the relay for as long as it referees a game. */
function reconsider(): void {
  const { table, refereeKey } = thisDevice.get();
  const now = refereedGame() && `${table} ${refereeKey}`;
  if (now === wanted) return;
  wanted = now;
  if (isLive() && !gameHost.get()?.elsewhere) line?.send({ type: 'state', game: null, stage: null });
  hangUp();
  onAir.update({ status: 'off', problem: undefined, remotes: 0 });
  if (now) void connect();
}

let owedAction: ReturnType<typeof setTimeout> | undefined;

gameHost.subscribe(reconsider);
thisDevice.subscribe(reconsider);
ownTable.subscribe(publishControls);
let frozen = session.state().frozen;
session.subscribe((state) => {
  if (state.frozen !== frozen) publishControls();
  frozen = state.frozen;
});
ownCoverage.on(function publish(message): void {
  if (!isLive() || !refereedGame()) return;
  if (message.type === 'action') {
    clearTimeout(owedAction);
    // On a slow network, frames are skipped so that calls are not held up behind them.
    if (line?.isBehind()) return void (owedAction = setTimeout(publish, 50, message));
  }
  line?.send(message);
});
reconsider();
