import { useState, type ReactNode } from 'react';
import { refereeLink, remoteLink, type Pairing } from '../../../engine/relay/pairing';
import { Choice, Dialog, Message } from '../../components/controls';
import { QrCode } from '../../components/pairing/QrCode';
import { Address } from './Address';
import styles from './broadcast.module.css';

type Props = { readonly table: number; readonly pairing: Pairing };
type Device = 'remote' | 'tablet';

const ADDRESSES = [
  ['name', 'By name'],
  ['number', 'By number'],
] as const;

function PairingCode({ table, pairing, device }: Props & { readonly device: Device }): ReactNode {
  const { lanUrl, lanNameUrl, refereeKey, remoteKey } = pairing;
  const [address, setAddress] = useState<'name' | 'number'>('name');
  // Only a tablet keeps games, and a browser keeps them by address.
  const nameUrl = device === 'tablet' && lanNameUrl;
  const origin = (address === 'name' && nameUrl) || lanUrl || location.origin;
  const url = device === 'tablet' ? refereeLink(origin, refereeKey, table) : remoteLink(origin, table, remoteKey);
  return (
    <>
      {nameUrl && (
        <>
          <Choice label="Reach this computer" options={ADDRESSES} value={address} onChange={setAddress} />
          <p className="muted">
            A tablet’s games are saved under the address that it scans, and only the name stays the same. Use the number
            if the name does not open, or if the tablet has games under that number.
          </p>
        </>
      )}
      {lanUrl && <QrCode className={styles.qrCode} label="The pairing code" content={url} />}
      <Address label="Pairing link" url={url} />
      <p>Whoever has this link can change the game, so keep it off the stream.</p>
      {lanUrl && (
        <p className="muted">
          The device will warn that the connection is not private. Choose to go on, or have it trust{' '}
          {origin.replace('https', 'http')}/certificate.crt first.
        </p>
      )}
    </>
  );
}

/** The codes are keys, so they stay hidden until asked for: this page may be on a shared screen. */
export function Devices({ table, pairing }: Props): ReactNode {
  const [shown, setShown] = useState<Device>();
  const { lanUrl } = pairing;
  return (
    <section className="panel stack">
      <h2>Other devices</h2>
      <p className="muted">
        A phone or an official’s laptop gets the table’s controls. A tablet hangs over the board and referees.
      </p>
      <div className="row">
        <button onClick={() => setShown('remote')}>Pair a remote</button>
        {lanUrl && <button onClick={() => setShown('tablet')}>Pair a tablet</button>}
      </div>
      {!lanUrl && (
        <Message>
          Only this computer can connect just now. To let other devices in, start Line Judge with{' '}
          <code>npm start -- --lan</code> or <code>linejudge serve --lan</code>.
        </Message>
      )}
      {shown && (
        <Dialog title={`Pair a ${shown} with table ${table}`} onClose={() => setShown(undefined)}>
          <PairingCode table={table} pairing={pairing} device={shown} />
        </Dialog>
      )}
    </section>
  );
}
