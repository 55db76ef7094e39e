import type { IncomingMessage } from 'node:http';
import { TLSSocket } from 'node:tls';

export const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'] as const;

export const isEncrypted = (request: IncomingMessage): boolean => request.socket instanceof TLSSocket;

export const isFromThisComputer = (request: IncomingMessage): boolean =>
  /^(::1$|(::ffff:)?127\.)/.test(request.socket.remoteAddress ?? '');

/** The name or address by which a request asks for this computer. */
export const hostNameOf = (request: IncomingMessage): string | undefined =>
  /^(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?$/i.exec(request.headers.host ?? '')?.[1].toLowerCase();

/** A page on another site can point its own name at this computer, but its requests still carry that name. */
export function hasOwnHost(request: IncomingMessage, ownNames: readonly string[]): boolean {
  const name = hostNameOf(request);
  return name !== undefined && ownNames.includes(name);
}

/** Browsers always name the page that opens a socket or posts. Scripts name none, and are no threat of this kind. */
export function hasOwnOrigin(request: IncomingMessage): boolean {
  const { origin, host } = request.headers;
  return origin === undefined || origin === `${isEncrypted(request) ? 'https' : 'http'}://${host?.toLowerCase()}`;
}

/** Sent with every file, since a worker obeys its own script's policy and not its page's. */
export const securityHeaders = (host: string): Record<string, string> => ({
  'Content-Security-Policy': [
    "default-src 'self'",
    // OpenCV.js builds functions from strings.
    "script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'",
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' blob: data: ws://${host} wss://${host}`,
    "worker-src 'self' blob:",
    "img-src 'self' blob: data:",
    "media-src 'self' blob: data:",
    "font-src 'self' data:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
});
