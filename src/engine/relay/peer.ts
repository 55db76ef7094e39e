import { bytesOfHex, hexOf, hostOf, hostText, isLocal, type Host } from './local-host';

export type Candidate = { readonly host: Host; readonly port: number };

/** All that differs from one browser's description of a data channel to another's. */
export type Peer = {
  /** The SHA-256 of its certificate. Only the device that holds that certificate can open the line. */
  readonly fingerprint: readonly number[];
  readonly ufrag: string;
  readonly password: string;
  readonly candidates: readonly Candidate[];
};

/** A home's Wi-Fi is nearly always in 192.168, and a mobile carrier's private range never is. */
const rankOf = ({ host: { kind, bytes } }: Candidate): number => (kind !== 'ipv4' ? 2 : bytes[0] === 192 ? 0 : 1);

/** From the browser's own description. Only local addresses are kept, the likeliest first. */
export function peerOf(sdp: string): Peer {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)].flatMap(
    ([, address, port]) => {
      const host = hostOf(address);
      return host && isLocal(host) ? [{ host, port: Number(port) }] : [];
    },
  );
  return {
    fingerprint: bytesOfHex(field('fingerprint:sha-256 ')),
    ufrag: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    candidates: candidates.toSorted((a, b) => rankOf(a) - rankOf(b)),
  };
}

const HOST_PRIORITY = 2_122_000_000;

/**
 * The other device's description, made whole again. The tablet is the active one: a handshake that the phone began would
 * time out while its code was still on the way to the camera.
 */
export const descriptionOf = ({ fingerprint, ufrag, password, candidates }: Peer, device: 'tablet' | 'phone'): string =>
  [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    `a=setup:${device === 'tablet' ? 'active' : 'passive'}`,
    `a=fingerprint:sha-256 ${hexOf(fingerprint, ':').toUpperCase()}`,
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    ...candidates.map(
      ({ host, port }, index) =>
        `a=candidate:${index} 1 udp ${HOST_PRIORITY - 256 * index} ${hostText(host)} ${port} typ host`,
    ),
    '',
  ].join('\r\n');
