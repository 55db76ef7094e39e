import { BEAT_MS, RELAY_VERSION } from '../../../engine/relay/limits';
import type { RelayMessage } from '../../../engine/relay/messages';
import { openRelayLine, type RelayLine } from '../../platform/relay/relay-line';
import { saveSeat, seatOf, type Seat } from '../../platform/settings/seats';
import { fetchPairing, remember, thisDevice } from '../../platform/settings/this-device';
import { gameHost } from '../game/game-host';
import { onAir } from './on-air';
import { ownSeat } from './own-seat';
import type { RemoteService } from './serve-remotes';

const RETRY_MS = 1000;

/** One attempt to hold a table at the relay. Whatever finds that it is no longer the current one does nothing. */
type Link = { seat?: Seat; line?: RelayLine; service?: RemoteService };

/** Keeps this tab's game on its table at the relay, where `serve` publishes it. Returns the function that stops. */
export function holdTable(serve: (line: RelayLine, gameId: string) => RemoteService): () => void {
  let link: Link = {};
  /** What the link is for. */
  let wanted: string | undefined;
  let hasRelay = false;

  function hangUp(): void {
    link.service?.stop();
    link.line?.close();
    link = {};
  }

  function retry(afterMs: number, options?: { wasDown: boolean }): void {
    hangUp();
    const mine = link;
    setTimeout(() => mine === link && void connect(options), afterMs);
  }

  function amendSeat({ gameId, table }: Seat, change: Partial<Seat>): void {
    const seat = seatOf(gameId);
    if (seat?.table === table) saveSeat({ ...seat, after: undefined, isChosen: undefined, ...change });
  }

  function heard(seat: Seat, message: RelayMessage): void {
    if (message.type === 'paired') {
      onAir.update({ status: 'live', problem: undefined, remotes: 0 });
      link.seat = seat;
      link.service = serve(link.line!, seat.gameId);
      // The relay may hold controls from before, and no remote should act on those.
      link.line?.send({ type: 'controls', controls: null });
      amendSeat(seat, { since: message.since });
    } else if (message.type === 'remotes') {
      onAir.update({ remotes: message.count });
      link.service?.resendControls();
    } else if (message.type === 'request') {
      link.service?.answer(message);
    } else if (message.type === 'refused') {
      onAir.update({ status: 'refused', problem: message.message, remotes: 0 });
      // One that was replaced asks once more, and so learns whether the table is still its game's.
      if (message.cause !== 'table-taken') return retry(RETRY_MS);
      amendSeat(seat, { since: undefined, refusal: message.message });
    }
  }

  async function connect({ wasDown } = { wasDown: false }): Promise<void> {
    const mine = link;
    const pairing = await fetchPairing(ownSeat.get().table);
    if (mine !== link) return;
    if (typeof pairing === 'string') {
      // An answer that was cut off by a relay as it stopped looks like a static host's.
      const status = pairing === 'no-relay' && hasRelay ? 'down' : pairing;
      onAir.update({ status, problem: undefined, remotes: 0, lanUrl: undefined });
      if (status === 'down') retry(RETRY_MS, { wasDown: true });
      return;
    }
    hasRelay = true;
    onAir.update({ lanUrl: pairing.lanUrl });
    const { seat, problem = seat?.refusal } = ownSeat.get();
    if (!seat || problem) return onAir.update({ status: problem ? 'refused' : 'off', problem });
    const { table, gameId, isOver, since, after, isChosen } = seat;
    // A relay that has just come back has forgotten its tables, so a newcomer lets their games return first.
    if (wasDown && since === undefined && !isChosen) return retry(BEAT_MS);
    const { id: device } = thisDevice.get();
    remember({ id: device });
    const claim = { gameId, isOver, since, after, isChosen };
    link.line = openRelayLine(table, {
      opened: () =>
        link.line?.send({
          type: 'pair',
          version: RELAY_VERSION,
          role: 'referee',
          key: pairing.refereeKey,
          device,
          claim,
        }),
      // The relay that answers next may have other keys and addresses, so this starts from the top.
      dropped() {
        onAir.update({ status: 'down', problem: undefined, remotes: 0 });
        retry(RETRY_MS, { wasDown: true });
      },
      heard: (message) => heard(seat, message),
    });
  }

  function reconsider(): void {
    const { gameId, table, seat, problem = seat?.refusal } = ownSeat.get();
    const now = gameId && JSON.stringify([gameId, table, !seat, problem, thisDevice.get().refereeKey]);
    if (now === wanted) return;
    wanted = now;
    // A game that is only out of sight keeps its table. One that was closed or moved gives it up.
    const held = link.seat;
    if (held && (!gameHost.get() || (seatOf(held.gameId) ?? held).table !== held.table)) {
      link.line?.send({ type: 'state', game: null, stage: null });
    }
    hangUp();
    onAir.update({ status: 'off', problem: undefined, remotes: 0 });
    if (now) void connect();
  }

  const subscriptions = [ownSeat.subscribe(reconsider), thisDevice.subscribe(reconsider)];
  reconsider();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    hangUp();
  };
}
