/**
 * A device's address as bytes, by kind. `name` is the random `.local` name behind which a browser hides its address from
 * a page that has not been allowed the camera.
 */
export const HOST_BYTES = { ipv4: 4, name: 16, ipv6: 16 } as const;

export type Host = { readonly kind: keyof typeof HOST_BYTES; readonly bytes: readonly number[] };

export const hexOf = (bytes: readonly number[], between = ''): string =>
  bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(between);

export const bytesOfHex = (text: string): number[] =>
  (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));

function ipv6Bytes(text: string): number[] {
  const [head, tail = []] = text
    .split('::')
    .map((half) => half.split(':').flatMap((group) => (group ? bytesOfHex(group.padStart(4, '0')) : [])));
  return [...head, ...Array<number>(HOST_BYTES.ipv6 - head.length - tail.length).fill(0), ...tail];
}

/** Reads an address as a browser writes its own. */
export function hostOf(text: string): Host | undefined {
  if (/^\d+(\.\d+){3}$/.test(text)) return { kind: 'ipv4', bytes: text.split('.').map(Number) };
  if (/^[\da-f-]{36}\.local$/.test(text)) return { kind: 'name', bytes: bytesOfHex(text.slice(0, 36)) };
  return /^[\da-f]*:[\da-f:]+$/.test(text) ? { kind: 'ipv6', bytes: ipv6Bytes(text) } : undefined;
}

export function hostText({ kind, bytes }: Host): string {
  if (kind === 'ipv4') return bytes.join('.');
  if (kind === 'ipv6') return hexOf(bytes).replace(/.{4}(?!$)/g, '$&:');
  return hexOf(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, '$1-$2-$3-$4-$5.local');
}

/** A private range, the device itself, or a name that only a neighbor on the network can answer to. */
export function isLocal({ kind, bytes }: Host): boolean {
  const [first, second] = bytes;
  if (kind === 'name') return true;
  if (kind === 'ipv6') return first === 0xfc || first === 0xfd || /^0+1$/.test(hexOf(bytes));
  return (
    first === 10 || first === 127 || (first === 172 && second >= 16 && second < 32) || (first === 192 && second === 168)
  );
}
