import { RELAY_VERSION } from '../../../engine/relay/limits';
import type { ClientMessage } from '../../../engine/relay/messages';
import { readInvitation, replyCode, type CodeFault } from '../../../engine/relay/pairing-code';
import type { Peer } from '../../../engine/relay/peer';
import { replyTo } from '../../platform/relay/direct-line';
import type { RelayLine, RelayListener } from '../../platform/relay/relay-line';
import { remember, thisDevice } from '../../platform/settings/this-device';
import { createStore, messageOf } from '../../platform/state';
import type { Dial } from './remote-link';

type PairingState = {
  /** `replying`: this phone's code is being made, or waits to be read. `elsewhere`: another tab is the remote. */
  readonly step: 'unpaired' | 'replying' | 'paired' | 'elsewhere';
  readonly reply?: readonly number[];
  /** The reply is to a remembered invitation, which a tablet that has since been reloaded does not know. */
  readonly isAgain?: boolean;
  readonly problem?: string;
};

const NOT_A_CODE = 'That is not a tablet’s pairing code. In the game on the tablet, choose “Pair a phone”.';

const FAULTS: Record<CodeFault, string> = {
  foreign: NOT_A_CODE,
  stale: NOT_A_CODE,
  damaged: 'The tablet’s code was cut off or damaged. Scan it again.',
  version: 'The tablet has another version of Line Judge. Update both devices, and scan its code again.',
  'not-local': 'That code leads outside your own network, so it was refused.',
};

export type TabletPairing = ReturnType<typeof createTabletPairing>;

/** A phone's half of pairing with a tablet, and of pairing again when the line ends. */
export function createTabletPairing() {
  const state = createStore<PairingState>({ step: 'unpaired' });
  let remote: RelayListener | undefined;
  let tabs: BroadcastChannel | undefined;
  /** One reply, and its line. One that is no longer the current attempt is closed when it is ready. */
  let attempt: { line?: RelayLine } = {};

  function hangUp(step: PairingState['step']): void {
    attempt.line?.close();
    attempt = {};
    remote?.dropped?.();
    state.update({ step, reply: undefined, problem: undefined });
  }

  /** Passes on what the tablet says, as the relay would. */
  function heard(message: ClientMessage): void {
    if (message.type === 'pair' || message.type === 'request') return;
    if (message.type === 'state') return remote?.heard({ ...message, version: RELAY_VERSION, table: 1, live: true });
    const invitation = message.type === 'controls' && message.controls?.invitation;
    if (typeof invitation === 'string' && invitation !== thisDevice.get().invitation) remember({ invitation });
    remote?.heard(message);
  }

  function opened(): void {
    state.update({ step: 'paired', reply: undefined, problem: undefined });
    remote?.heard({ type: 'paired' });
  }

  async function reply(tablet: Peer, isAgain: boolean): Promise<void> {
    hangUp('replying');
    state.update({ isAgain });
    // A camera app opens each link in a new tab, and the tablet looks for no code while an old tab holds the line.
    tabs?.postMessage('taken');
    const mine = attempt;
    try {
      const { phone, line } = await replyTo(tablet, {
        opened,
        heard,
        dropped: () => remote?.dropped?.(),
        ended: again,
      });
      if (mine !== attempt) return line.close();
      mine.line = line;
      state.update({ reply: replyCode(phone, tablet) });
    } catch (error) {
      if (mine === attempt) state.update({ step: 'unpaired', problem: messageOf(error) });
    }
  }

  /** Replies to the invitation that this phone was last given. */
  function again(): void {
    const tablet = readInvitation(thisDevice.get().invitation ?? '');
    if ('fault' in tablet) hangUp('unpaired');
    else void reply(tablet, true);
  }

  /** Takes a code that was just scanned, and returns whether it was good. */
  function take(invitation: string): boolean {
    const tablet = readInvitation(invitation);
    if ('fault' in tablet) {
      state.update({ problem: FAULTS[tablet.fault] });
      return false;
    }
    remember({ invitation });
    void reply(tablet, false);
    return true;
  }

  const dial: Dial = (listener) => {
    remote = listener;
    tabs = new BroadcastChannel('linejudge-remote');
    tabs.onmessage = () => hangUp('elsewhere');
    return {
      send: (message) => attempt.line?.send(message) ?? false,
      close() {
        tabs?.close();
        tabs = undefined;
        hangUp('unpaired');
      },
    };
  };

  return { state, dial, take, again };
}
