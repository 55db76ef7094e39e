import { readClientMessage, type ClientMessage } from '../../../engine/relay/messages';
import { descriptionOf, peerOf, type Peer } from '../../../engine/relay/peer';
import { createJoiner, piecesOf } from '../../../engine/relay/pieces';
import { sleep } from '../state/sleep';
import { BACKLOG_BYTES, type RelayLine } from './relay-line';

type Listener = {
  /** The line has opened, or has come back after it was `dropped`. */
  opened(): void;
  /** Each end says what it would say to the relay, and is held to the same schemas. */
  heard(message: ClientMessage): void;
  /** The line has fallen silent, and may come back. */
  dropped(): void;
  /** The line is gone for good. Not called after `close`. */
  ended(): void;
};

type End = { readonly connection: RTCPeerConnection; readonly channel: RTCDataChannel };

/** With no network, a browser never says that it has found all of its addresses. */
const GATHER_WITHIN_MS = 5000;
const OPEN_WITHIN_MS = 20_000;

function newEnd(): End {
  if (typeof RTCPeerConnection === 'undefined') {
    throw new Error('This browser cannot link to another device. Use a current Chrome, Edge or Safari.');
  }
  // With no servers, a browser learns only its own addresses, and tells nobody.
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel('remote', { negotiated: true, id: 0 });
  channel.binaryType = 'arraybuffer';
  return { connection, channel };
}

/** Given the tablet, this end is the phone's. An end that cannot be described is closed. */
async function describe({ connection }: End, tablet?: Peer): Promise<Peer> {
  const gathered = new Promise<void>((resolve) => {
    connection.onicegatheringstatechange = () => connection.iceGatheringState === 'complete' && resolve();
  });
  try {
    if (tablet) await connection.setRemoteDescription({ type: 'offer', sdp: descriptionOf(tablet, 'tablet') });
    await connection.setLocalDescription();
    await Promise.race([gathered, sleep(GATHER_WITHIN_MS)]);
  } catch (cause) {
    connection.close();
    throw new Error('This browser could not set up the link. Reload the page, and try again.', { cause });
  }
  const peer = peerOf(connection.localDescription!.sdp);
  if (peer.candidates.length > 0) return peer;
  connection.close();
  throw new Error('This device is not on a local network. Put the phone and the tablet on the same Wi-Fi.');
}

function lineOver({ connection, channel }: End, listener: Listener): RelayLine & { end(): void } {
  const join = createJoiner();
  const listening = new AbortController();
  const { signal } = listening;
  let status: 'waiting' | 'open' | 'silent' = 'waiting';

  function close(): void {
    listening.abort();
    connection.close();
  }

  function end(): void {
    if (signal.aborted) return;
    close();
    listener.ended();
  }

  function open(): void {
    if (status === 'open') return;
    status = 'open';
    listener.opened();
  }

  function follow(): void {
    // A phone's own tries may fail while its code is on the way to the camera. The tablet's then bring it back.
    if (status === 'waiting') return;
    if (connection.connectionState === 'connected') open();
    else if (connection.connectionState === 'failed') end();
    else if (status === 'open') {
      status = 'silent';
      listener.dropped();
    }
  }

  function hear({ data }: MessageEvent<ArrayBuffer>): void {
    const text = join(new Uint8Array(data));
    const message = text === undefined ? undefined : readClientMessage(text);
    if (message && !('fault' in message)) listener.heard(message);
  }

  function send(message: ClientMessage): boolean {
    if (channel.readyState !== 'open') return false;
    try {
      for (const piece of piecesOf(JSON.stringify(message))) channel.send(piece);
      return true;
    } catch {
      // The channel is full, and half a message would spoil the next.
      end();
      return false;
    }
  }

  channel.addEventListener('open', open, { signal });
  channel.addEventListener('message', hear, { signal });
  channel.addEventListener('close', end, { signal });
  connection.addEventListener('connectionstatechange', follow, { signal });
  // Hanging up tells the other device at once, where silence would take it seconds to notice.
  addEventListener('pagehide', end, { signal });
  return { send, isBehind: () => channel.bufferedAmount > BACKLOG_BYTES, close, end };
}

/** A tablet's end of a line that no phone has yet. It waits for as long as it is not closed, and takes one phone. */
export type Invitation = {
  readonly tablet: Peer;
  accept(phone: Peer, listener: Listener): RelayLine;
  close(): void;
};

export async function invite(): Promise<Invitation> {
  const mine = newEnd();
  return {
    tablet: await describe(mine),
    accept(phone, listener) {
      const line = lineOver(mine, listener);
      const giveUp = setTimeout(line.end, OPEN_WITHIN_MS);
      mine.channel.addEventListener('open', () => clearTimeout(giveUp));
      mine.connection.setRemoteDescription({ type: 'answer', sdp: descriptionOf(phone, 'phone') }).catch(line.end);
      return line;
    },
    close: () => mine.connection.close(),
  };
}

/** A phone's end. The line opens once the tablet has been told of `phone`. */
export async function replyTo(tablet: Peer, listener: Listener): Promise<{ phone: Peer; line: RelayLine }> {
  const mine = newEnd();
  return { phone: await describe(mine, tablet), line: lineOver(mine, listener) };
}
