import { STATUS_CODES, type IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES, tableNumberIn } from '../../engine/relay/limits';
import { serveApi } from './api';
import { serveAppFile } from './app-files';
import type { Certificate, Named } from './certificate';
import {
  hasOwnHost,
  hasOwnOrigin,
  hostNameOf,
  isEncrypted,
  isFromThisComputer,
  LOOPBACK_NAMES,
  securityHeaders,
} from './guards';
import { keysFrom, type Keys } from './keys';
import { listen, type Handlers } from './listener';
import { Relay } from './relay';
import { sendBody, sendText } from './respond';

export type Lan = {
  /** The names and addresses that other devices may use. The first is the one they are given. */
  readonly names: readonly string[];
  readonly certificate: Certificate;
  readonly named?: Named;
  /** The address to listen on. */
  readonly host: string;
};

export type ServerOptions = {
  readonly appDir: string;
  readonly port?: number;
  readonly keys?: Keys;
  readonly lan?: Lan;
};

type RunningServer = {
  readonly url: string;
  readonly lanUrl: string | null;
  /** The same by the computer's `.local` name. */
  readonly lanNameUrl: string | null;
  readonly port: number;
  close(): Promise<void>;
};

// Prefixed, so that a path such as //elsewhere is not taken for a host.
const urlOf = ({ url }: IncomingMessage): URL | null =>
  url?.startsWith('/') ? URL.parse(`http://localhost${url}`) : null;

export async function startServer({ appDir, port = 0, keys = keysFrom(), lan }: ServerOptions): Promise<RunningServer> {
  const ownNames = [...LOOPBACK_NAMES, ...(lan?.names ?? []), ...(lan?.named ? [lan.named.name] : [])];
  const relay = new Relay(keys);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, clientTracking: false });
  let lanUrl: string | null = null;
  let lanNameUrl: string | null = null;

  const handlers: Handlers = {
    request(request, response) {
      if (!hasOwnHost(request, ownNames)) return sendText(response, 403, 'Line Judge does not answer to that name.');
      response.setHeaders(new Map(Object.entries(securityHeaders(request.headers.host ?? ''))));
      const url = urlOf(request);
      if (!url) return sendText(response, 400, 'That is not an address.');
      if (url.pathname.startsWith('/api/'))
        return serveApi({ relay, keys, lanUrl, lanNameUrl }, url, request, response);
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        return sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Pages can only be read.');
      }
      if (lan && url.pathname === '/certificate.crt') {
        const { certificate } = lan.named && hostNameOf(request) === lan.named.name ? lan.named : lan;
        return sendBody(response, 200, 'application/x-x509-ca-cert', certificate.authority);
      }
      serveAppFile(appDir, url, request, response);
    },

    upgrade(request, socket, head) {
      const refuse = (status: number): void => {
        socket.on('error', () => socket.destroy());
        socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
          socket.destroy(),
        );
      };
      if (!hasOwnHost(request, ownNames) || !hasOwnOrigin(request)) return refuse(403);
      const url = urlOf(request);
      if (url?.pathname !== '/api/relay') return refuse(404);
      const table = tableNumberIn(url.searchParams);
      if (table === undefined) return refuse(400);
      const isPrivate = isEncrypted(request) || isFromThisComputer(request);
      sockets.handleUpgrade(request, socket, head, (connection) => relay.admit(connection, table, isPrivate));
    },
  };

  const listener = await listen(lan?.host ?? '127.0.0.1', port, handlers, lan);
  if (lan) lanUrl = `https://${lan.names[0]}:${listener.port}`;
  if (lan?.named) lanNameUrl = `https://${lan.named.name}:${listener.port}`;
  return {
    url: `http://127.0.0.1:${listener.port}`,
    lanUrl,
    lanNameUrl,
    port: listener.port,
    async close() {
      relay.close();
      await listener.close();
    },
  };
}
