import { MAX_TABLES } from '../../../engine/relay/limits';
import { invitationCode, readReply, type CodeFault } from '../../../engine/relay/pairing-code';
import type { Peer } from '../../../engine/relay/peer';
import { invite, type Invitation } from '../../platform/relay/direct-line';
import type { RelayLine } from '../../platform/relay/relay-line';
import { remember, thisDevice } from '../../platform/settings/this-device';
import { createStore, messageOf } from '../../platform/state';
import { gameHost, refereedGame } from '../game/game-host';
import { remoteControls, type RemoteControls } from './answer-remote';
import { serveRemotes, type RemoteService } from './serve-remotes';

type PhoneState = {
  /** `looking`: for a phone's code. `joining`: one has been read, and its line is not open yet. */
  readonly step: 'off' | 'looking' | 'joining' | 'paired';
  /** This game has had a phone, so one is being asked for again. */
  readonly hadPhone?: boolean;
  /** The standing invitation's. */
  readonly code?: string;
  readonly problem?: string;
};

const FAULTS: Record<CodeFault, string> = {
  foreign: 'That is not a Line Judge remote’s code. Scan this one with the phone first.',
  damaged: 'The phone’s code is not complete. Scan this one with the phone again.',
  version: 'The phone has another version of Line Judge. Update both devices, and scan this code again.',
  stale: 'The phone’s code is from another pairing. Scan this one with the phone, and show its new code.',
  'not-local': 'That code leads outside your own network, so it was refused.',
};
const UNREACHED = 'The phone could not be reached. Put both on the same Wi-Fi, then scan this new code.';

const state = createStore<PhoneState>({ step: 'off' });

type Phone = { readonly line: RelayLine; service?: RemoteService };
/** One attempt to make an invitation. One that is no longer the current attempt is closed when it is ready. */
type Standing = { invitation?: Invitation };

let phone: Phone | undefined;
/** There is one even while a phone is paired, which is told of it in case the line drops. */
let standing: Standing | undefined;
/** The last code that was taken. A phone that could not be reached goes on showing it. */
let taken: string | undefined;
let gameId: string | undefined;

function controlsNow(): RemoteControls | null {
  const controls = remoteControls();
  return controls && { ...controls, invitation: state.get().code };
}

async function standInvitation(): Promise<void> {
  if (standing) return;
  const mine: Standing = (standing = {});
  try {
    mine.invitation = await invite();
    if (mine !== standing) return mine.invitation.close();
    state.update({ code: invitationCode(mine.invitation.tablet) });
    phone?.service?.resendControls();
  } catch (error) {
    if (mine !== standing) return;
    standing = undefined;
    state.update({ problem: messageOf(error) });
  }
}

function withdrawInvitation(): void {
  standing?.invitation?.close();
  standing = undefined;
  state.update({ code: undefined });
}

function hangUp(): void {
  phone?.service?.stop();
  phone?.line.close();
  phone = undefined;
}

function stop(): void {
  hangUp();
  withdrawInvitation();
  state.update({ step: 'off', hadPhone: false, problem: undefined });
}

function gamesWithPhones(): string[] {
  const { phoneGameId, earlierPhoneGameIds = [] } = thisDevice.get();
  return phoneGameId ? [phoneGameId, ...earlierPhoneGameIds] : earlierPhoneGameIds;
}

/** Other tabs' games have phones of their own. */
function rememberPhone(hasPhone: boolean): void {
  const others = gamesWithPhones().filter((id) => id !== gameId);
  remember({ phoneGameId: hasPhone ? gameId : null, earlierPhoneGameIds: others.slice(0, MAX_TABLES) });
}

function unpair(): void {
  stop();
  rememberPhone(false);
}

/** A phone that is put away after the final whistle should not leave the camera looking for it. */
const isGameOn = (): boolean => refereedGame()?.view.scoreboard.result === undefined;

function join(invitation: Invitation, reply: Peer): void {
  hangUp();
  standing = undefined;
  state.update({ step: 'joining', code: undefined, problem: undefined });
  const line = invitation.accept(reply, {
    opened() {
      mine.service ??= serveRemotes(line, controlsNow);
      rememberPhone(true);
      void standInvitation();
      state.update({ step: 'paired', hadPhone: true, problem: undefined });
    },
    heard: (message) => message.type === 'request' && mine.service?.answer(message),
    dropped: () => state.update({ step: 'looking' }),
    ended() {
      if (mine.service && !isGameOn()) return unpair();
      hangUp();
      state.update({ step: 'looking', problem: mine.service ? undefined : UNREACHED });
      void standInvitation();
    },
  });
  const mine: Phone = (phone = { line });
}

function see(codes: readonly (readonly number[])[]): void {
  const invitation = standing?.invitation;
  if (!invitation || state.get().step !== 'looking') return;
  for (const code of codes.filter((each) => each.join() !== taken)) {
    const reply = readReply(code, invitation.tablet);
    if (!('fault' in reply)) {
      taken = code.join();
      return join(invitation, reply);
    }
    state.update({ problem: FAULTS[reply.fault] });
  }
}

/** The phone stays from game to game. After a reload, or in a tab that takes the game over, it is asked for again. */
function followGame(): void {
  const next = refereedGame()?.view.gameId;
  if (next === gameId) return;
  gameId = next;
  if (!gameId) stop();
  else if (state.get().step === 'paired') rememberPhone(true);
  else if (gamesWithPhones().includes(gameId) && isGameOn()) state.update({ step: 'looking', hadPhone: true });
  else stop();
}

/** An invitation names this device's addresses, which another network changes. */
function renewInvitation(): void {
  if (state.get().step !== 'looking') return;
  withdrawInvitation();
  state.update({ problem: undefined });
  void standInvitation();
}

gameHost.subscribe(followGame);
followGame();
addEventListener('online', renewInvitation);

/** The one phone that commands this tab's game with no relay between. It stays on whichever page is open. */
export const pairedPhone = {
  get: state.get,
  subscribe: state.subscribe,
  start: (): void => void (state.get().step === 'off' && state.update({ step: 'looking' })),
  /** Call once the camera is on: a browser then gives its true addresses, which any phone can reach. */
  invite: (): void => void standInvitation(),
  renewInvitation,
  /** Takes the codes that the camera sees. */
  see,
  unpair,
};
