import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { createServer as createTcpServer, type AddressInfo, type Server, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { createSecureContext } from 'node:tls';
import type { Certificate, Named } from './certificate';

const MAX_CONNECTIONS = 1000;
const FIRST_BYTE_MS = 20_000;
const TLS_HANDSHAKE = 0x16;

export type Handlers = {
  readonly request: RequestListener;
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
};

type Certificates = { readonly certificate: Certificate; readonly named?: Named };

type PortListener = { readonly port: number; close(): Promise<void> };

/** A tablet's camera needs HTTPS, while OBS cannot accept a home-made certificate, so one port speaks both. */
function eitherProtocol(plain: Server, secure: Server): Server {
  const server = createTcpServer({ noDelay: true }, (socket) => {
    const hangUp = (): void => void socket.destroy();
    const patience = setTimeout(hangUp, FIRST_BYTE_MS).unref();
    socket.on('error', hangUp).once('data', (first: Buffer) => {
      clearTimeout(patience);
      socket.pause().unshift(first);
      (first[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
      process.nextTick(() => socket.resume());
    });
  });
  // An HTTP server times out unfinished requests only between these two events.
  for (const inner of [plain, secure]) {
    server.on('listening', () => inner.emit('listening')).on('close', () => inner.close());
  }
  return server;
}

function secureServer({ certificate: { key, cert }, named }: Certificates, handlers: Handlers): Server {
  const byName = named && createSecureContext({ key: named.certificate.key, cert: named.certificate.cert });
  return createHttpsServer(
    { key, cert, SNICallback: (name, use) => use(null, name.toLowerCase() === named?.name ? byName : undefined) },
    handlers.request,
  ).on('upgrade', handlers.upgrade);
}

function listenFault(error: NodeJS.ErrnoException, port: number): Error {
  const other = `Choose another with --port ${port >= 1024 && port < 65_535 ? port + 1 : 8080}.`;
  if (error.code === 'EADDRINUSE')
    return new Error(`port ${port} is already in use, perhaps by another Line Judge. ${other}`);
  return error.code === 'EACCES' ? new Error(`this computer does not allow port ${port} to be used. ${other}`) : error;
}

export async function listen(
  host: string,
  port: number,
  handlers: Handlers,
  certificates?: Certificates,
): Promise<PortListener> {
  const plain = createHttpServer(handlers.request).on('upgrade', handlers.upgrade);
  const server = certificates ? eitherProtocol(plain, secureServer(certificates, handlers)) : plain;
  const sockets = new Set<Socket>();
  server.maxConnections = MAX_CONNECTIONS;
  server.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(port, host), 'listening').catch((error) => Promise.reject(listenFault(error, port)));
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
