import { randomBytes, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { z } from 'zod';
import { keep, readKept } from './kept-files';

/** `authority` is what a tablet installs in order to trust `cert`. All three are PEM. */
export type Certificate = { names: string[]; key: string; cert: string; authority: string };

function fitsTogether({ key, cert, authority }: Certificate): boolean {
  try {
    createSecureContext({ key, cert });
    return new X509Certificate(cert).verify(new X509Certificate(authority).publicKey);
  } catch {
    return false;
  }
}

const certificateSchema = z
  .object({ names: z.array(z.string()), key: z.string(), cert: z.string(), authority: z.string() })
  .refine(fitsTogether, 'has a key and certificates that do not fit together');

const readCertificate = (path: string): Certificate | undefined =>
  readKept(
    path,
    certificateSchema,
    'Devices stay paired, but trust the certificate again on each that shows a warning.',
  );

function keepCertificate(path: string, certificate: Certificate): void {
  if (!keep(path, certificate))
    console.error(`${path} cannot be written, so devices will have to trust a new certificate at the next start.\n`);
}

/** A `.local` name, and the certificate shown to a device that asks for this computer by it. */
export type Named = { readonly name: string; readonly certificate: Certificate };

const FILE = 'certificate.json';
const NAME_FILE = 'name-certificate.json';
const DAY_MS = 86_400_000;
// Apple's devices refuse a server certificate that lasts over 825 days.
const LIFE_DAYS = 800;
const NAMES_REMEMBERED = 24;

/** The authority's own key is thrown away here, so it can never sign a certificate for another site. */
export async function makeCertificate(names: readonly string[]): Promise<Certificate> {
  const { generate } = await import('selfsigned');
  const common = {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFE_DAYS * DAY_MS),
  } as const;
  const computer = hostname().replace(/[^\w.-]/g, '');
  // A device finds an authority by its title, and may trust two that were made on one day.
  const tag = randomBytes(2).toString('hex');
  const title = `Line Judge on ${computer.slice(0, 30)} ${new Date().toISOString().slice(0, 10)} ${tag}`;
  const authority = await generate([{ name: 'commonName', value: title }], {
    ...common,
    extensions: [
      { name: 'basicConstraints', cA: true, pathLenConstraint: 0, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const server = await generate([{ name: 'commonName', value: 'Line Judge' }], {
    ...common,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: names.map((name) => (isIP(name) ? { type: 7, ip: name } : { type: 2, value: name })),
      },
    ],
  });
  return { names: [...names], key: server.private, cert: server.cert, authority: authority.cert };
}

function isGoodFor(names: readonly string[], certificate: Certificate): boolean {
  const daysLeft = (Date.parse(new X509Certificate(certificate.cert).validTo) - Date.now()) / DAY_MS;
  return daysLeft > 7 && names.every((name) => certificate.names.includes(name));
}

/** The kept certificate, or a new one where that has run out or lacks one of `names`. */
export async function loadCertificate(
  homeDir: string,
  names: readonly string[],
): Promise<{ certificate: Certificate; replaced: boolean }> {
  const path = join(homeDir, FILE);
  const found = readCertificate(path);
  if (found && isGoodFor(names, found)) return { certificate: found, replaced: false };
  // Old addresses stay in, so a laptop that goes between home and club is not trusted afresh each time.
  const certificate = await makeCertificate(
    [...new Set([...names, ...(found?.names ?? [])])].slice(0, NAMES_REMEMBERED),
  );
  keepCertificate(path, certificate);
  return { certificate, replaced: found !== undefined };
}

/**
 * A certificate for `name` that a device may trust already. It is kept in a file of its own, since a new address
 * replaces the other one.
 */
export function keptCertificateFor(homeDir: string, name: string): Certificate | undefined {
  return [NAME_FILE, FILE]
    .map((file) => readCertificate(join(homeDir, file)))
    .find((found) => found && isGoodFor([name], found));
}

/** Keeps `wanted` as the name's certificate, or a new one where that lacks the name. */
export async function keepForName(
  homeDir: string,
  name: string,
  wanted: Certificate,
): Promise<{ named: Named; replaced: boolean }> {
  const path = join(homeDir, NAME_FILE);
  const found = readCertificate(path);
  const certificate = wanted.names.includes(name) ? wanted : await makeCertificate([name]);
  const isNew = certificate.cert !== found?.cert;
  if (isNew) keepCertificate(path, certificate);
  return { named: { name, certificate }, replaced: isNew && found !== undefined };
}
