// The two codes that pair a phone with a tablet: the tablet's invitation, and the phone's reply. docs/api.md has the layout.
import { HOST_BYTES, isLocal, type Host } from './local-host';
import type { Candidate, Peer } from './peer';

const CODE_VERSION = 1;
/** No text starts with either byte, so no other code is taken for one of these. */
const INVITATION = 0xfa;
const REPLY = 0xfb;
const FINGERPRINT_BYTES = 32;
/** A reply repeats this much of the tablet's fingerprint, which is new with each invitation. */
const TAG_BYTES = 3;
const HOST_KINDS = ['ipv4', 'name', 'ipv6'] as const;

/** Room for two hidden names or five plain addresses. With Chromium's credentials, that fills a QR code of 37 squares. */
const REPLY_CANDIDATE_BYTES = 38;
const INVITATION_CANDIDATE_BYTES = 64;

/** `stale`: a reply to another invitation. `foreign`: some other kind of code altogether. */
export type CodeFault = 'foreign' | 'damaged' | 'version' | 'stale' | 'not-local';
type Reading = Peer | { readonly fault: CodeFault };

const textBytes = (text: string): number[] => [text.length, ...new TextEncoder().encode(text)];

function peerBytes({ fingerprint, ufrag, password, candidates }: Peer, candidateBytes: number): number[] {
  let room = candidateBytes;
  const kept = candidates
    .map(({ host, port }) => [HOST_KINDS.indexOf(host.kind), ...host.bytes, port >> 8, port & 0xff])
    .filter(({ length }) => (room -= length) >= 0);
  return [...fingerprint, ...textBytes(ufrag), ...textBytes(password), kept.length, ...kept.flat()];
}

/** These go into a description as they are, so they must hold nothing that could start a line of their own. */
const isCredential = (text: string, leastLength: number): boolean =>
  text.length >= leastLength && /^[A-Za-z\d+/]+$/.test(text);

function readPeer(bytes: readonly number[]): Reading {
  let at = 0;
  const take = (count: number): number[] => bytes.slice(at, (at += count));
  const byte = (): number => take(1)[0] ?? 0;
  const text = (): string => String.fromCharCode(...take(byte()));
  const fingerprint = take(FINGERPRINT_BYTES);
  const ufrag = text();
  const password = text();
  const candidates: Candidate[] = [];
  for (let left = byte(); left > 0; left--) {
    const kind: Host['kind'] | undefined = HOST_KINDS[byte()];
    if (!kind) return { fault: 'damaged' };
    candidates.push({ host: { kind, bytes: take(HOST_BYTES[kind]) }, port: 256 * byte() + byte() });
  }
  const isWhole = at === bytes.length && candidates.length > 0 && isCredential(ufrag, 4) && isCredential(password, 22);
  if (!isWhole) return { fault: 'damaged' };
  if (!candidates.every(({ host }) => isLocal(host))) return { fault: 'not-local' };
  return { fingerprint, ufrag, password, candidates };
}

function read([mark, version, ...rest]: readonly number[], wanted: number, tagBytes: number): Reading {
  if (mark !== wanted) return { fault: 'foreign' };
  if (version !== undefined && version !== CODE_VERSION) return { fault: 'version' };
  return readPeer(rest.slice(tagBytes));
}

/** Text, since it travels in a link. */
export const invitationCode = (tablet: Peer): string =>
  btoa(String.fromCharCode(INVITATION, CODE_VERSION, ...peerBytes(tablet, INVITATION_CANDIDATE_BYTES)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export function readInvitation(code: string): Reading {
  let binary: string;
  try {
    binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return { fault: 'damaged' };
  }
  const bytes = Array.from(binary, (character) => character.charCodeAt(0));
  return read(bytes, INVITATION, 0);
}

const tagOf = ({ fingerprint }: Peer): number[] => fingerprint.slice(0, TAG_BYTES);

/** Bare bytes, which make the coarsest QR code. */
export const replyCode = (phone: Peer, tablet: Peer): number[] => [
  REPLY,
  CODE_VERSION,
  ...tagOf(tablet),
  ...peerBytes(phone, REPLY_CANDIDATE_BYTES),
];

export function readReply(code: readonly number[], tablet: Peer): Reading {
  const reading = read(code, REPLY, TAG_BYTES);
  if ('fault' in reading) return reading;
  return tagOf(tablet).every((byte, at) => code[2 + at] === byte) ? reading : { fault: 'stale' };
}
