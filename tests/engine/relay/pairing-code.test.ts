import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../../src/engine/relay/limits';
import { hostOf } from '../../../src/engine/relay/local-host';
import { invitationCode, readInvitation, readReply, replyCode } from '../../../src/engine/relay/pairing-code';
import { descriptionOf, peerOf, type Peer } from '../../../src/engine/relay/peer';
import { createJoiner, PIECE_BYTES, piecesOf } from '../../../src/engine/relay/pieces';

const SEEDED = { seed: 14, numRuns: 200 };
const HIDDEN = '1f4712db-ea17-4bcf-a596-105139dfd8bf.local';

const peerAt = (mark: number, ...addresses: string[]): Peer => ({
  fingerprint: Array.from({ length: 32 }, (_, at) => mark + at),
  ufrag: 'a+/4',
  password: 'x'.repeat(24),
  candidates: addresses.map((address) => ({ host: hostOf(address)!, port: 50_000 + mark })),
});
const tablet = peerAt(1, '192.168.1.20', HIDDEN, 'fd12:3456::1');
const phone = peerAt(2, '10.0.0.7', HIDDEN);

describe('a pairing code', () => {
  it('carries each device whole, and so does the description made from it', () => {
    expect(readInvitation(invitationCode(tablet))).toEqual(tablet);
    expect(readReply(replyCode(phone, tablet), tablet)).toEqual(phone);
    expect(peerOf(descriptionOf(tablet, 'tablet'))).toEqual(tablet);
  });

  it('leaves out public, relayed and TCP addresses, and puts a home network first', () => {
    const candidates = [
      'udp 1 203.0.113.7 1 typ host',
      'udp 1 2001:db8::7 2 typ host',
      'udp 1 10.0.0.7 3 typ host',
      'udp 1 10.0.0.8 4 typ relay',
      'tcp 1 192.168.1.9 5 typ host',
      'UDP 1 192.168.1.9 6 typ host',
    ];
    const sdp = candidates.map((text) => `a=candidate:0 1 ${text}`).join('\r\n');
    expect(peerOf(sdp).candidates.map(({ port }) => port)).toEqual([6, 3]);
  });

  it.each([
    ['stale', replyCode(phone, peerAt(3, '10.0.0.1'))],
    ['not-local', replyCode(peerAt(2, '10.0.0.7', '203.0.113.7'), tablet)],
    ['damaged', replyCode({ ...phone, ufrag: 'abcd\r\na=x' }, tablet)],
    ['version', replyCode(phone, tablet).with(1, 2)],
    ['foreign', [...Buffer.from('A box of spare players')]],
  ])('is refused as %s', (fault, code) => {
    expect(readReply(code, tablet)).toEqual({ fault });
  });

  it('is refused wherever it is cut off', () => {
    const code = invitationCode(tablet);
    for (let length = 0; length < code.length; length++) {
      expect(readInvitation(code.slice(0, length))).toHaveProperty('fault');
    }
  });
});

describe('a message in pieces', () => {
  it('is joined again, even when a letter is cut in two', () => {
    const join = createJoiner();
    const text = fc.tuple(fc.nat(4), fc.nat(12_000)).map(([lead, balls]) => 'a'.repeat(lead) + '🏈'.repeat(balls));
    fc.assert(
      fc.property(text, (sent) => {
        const pieces = piecesOf(sent);
        expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(PIECE_BYTES);
        expect(pieces.map(join).filter((each) => each !== undefined)).toEqual([sent]);
      }),
      SEEDED,
    );
  });

  it('is not kept far past the limit, and does not spoil the next', () => {
    const join = createJoiner();
    const [long, next] = ['x'.repeat(2 * MAX_MESSAGE_BYTES), 'next'].map((text) => piecesOf(text).map(join).at(-1)!);
    expect(long.length - MAX_MESSAGE_BYTES).toSatisfy((over) => over > 0 && over <= PIECE_BYTES);
    expect(next).toBe('next');
  });
});
