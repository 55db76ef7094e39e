import { useState, type ReactNode } from 'react';
import { refereeLink, remoteLink, type Pairing } from '../../../engine/relay/pairing';
import { Dialog, Message } from '../../components/controls';
import { QrCode } from '../../components/pairing/QrCode';
import { Address } from './Address';
import styles from './broadcast.module.css';

/** The codes are keys, so they stay hidden until asked for: this page may be on a shared screen. */
export function Devices({ table, pairing }: { readonly table: number; readonly pairing: Pairing }): ReactNode {
  const [shown, setShown] = useState<{ title: string; url: string }>();
  const { lanUrl, refereeKey, remoteKey } = pairing;
  const origin = lanUrl ?? location.origin;
  const remote = { title: 'Pair a remote', url: remoteLink(origin, table, remoteKey) };
  const tablet = { title: 'Pair a tablet', url: refereeLink(origin, refereeKey, table) };
  return (
    <section className="panel stack">
      <h2>Other devices</h2>
      <p className="muted">
        A phone or an official’s laptop gets the table’s controls. A tablet hangs over the board and referees.
      </p>
      <div className="row">
        {(lanUrl ? [remote, tablet] : [remote]).map((device) => (
          <button key={device.title} onClick={() => setShown(device)}>
            {device.title}
          </button>
        ))}
      </div>
      {!lanUrl && (
        <Message>
          Only this computer can connect just now. To let other devices in, start Line Judge with{' '}
          <code>npm start -- --lan</code> or <code>linejudge serve --lan</code>.
        </Message>
      )}
      {shown && (
        <Dialog title={`${shown.title} with table ${table}`} onClose={() => setShown(undefined)}>
          {lanUrl && <QrCode className={styles.qrCode} label="The pairing code" content={shown.url} />}
          <Address label="Pairing link" url={shown.url} />
          <p>Whoever has this link can change the game, so keep it off the stream.</p>
          {lanUrl && (
            <p className="muted">
              The device will warn that the connection is not private. Choose to go on, or have it trust{' '}
              {lanUrl.replace('https', 'http')}/certificate.crt first.
            </p>
          )}
        </Dialog>
      )}
    </section>
  );
}
