import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { NO_SUCH_TABLE, RELAY_VERSION, tableNumberIn } from '../../../engine/relay/limits';
import { DIRECT_REMOTE, isWholeKey } from '../../../engine/relay/pairing';
import { Link, Message, Page } from '../../components/controls';
import { useRoute } from '../../platform/browser/router';
import { useWakeLock } from '../../platform/browser/use-wake-lock';
import { openRelayLine } from '../../platform/relay/relay-line';
import { remember, takeFromFragment, thisDevice } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { createRemoteLink, type Dial } from './remote-link';
import { RemoteTable } from './RemoteTable';

const NOT_PAIRED =
  'This device is not paired. Scan the remote’s code on the Broadcast page of the computer that runs Line Judge.';
const CUT_OFF = 'That pairing link is cut off, so nothing was changed.';
const OUT_OF_DATE = 'That pairing link is out of date, so nothing was changed.';

const dialRelay =
  (table: number, key: string): Dial =>
  (listener) => {
    const line = openRelayLine(table, {
      ...listener,
      opened: () => line.send({ type: 'pair', version: RELAY_VERSION, role: 'remote', key }),
    });
    return line;
  };

type Props = {
  readonly table: number;
  readonly pairingKey: string;
  /** What was wrong with the link that opened the page. */
  readonly fault?: string;
  readonly onVerdict: (isAccepted: boolean) => void;
};

function PairedRemote({ table, pairingKey, fault, onVerdict }: Props): ReactNode {
  const [link] = useState(() => createRemoteLink(dialRelay(table, pairingKey)));
  const { isPaired, isLive, barred } = useStore(link.state);
  useEffect(() => link.open(), [link]);
  const tell = useEffectEvent(onVerdict);
  useEffect(() => void ((isPaired || barred) && tell(!barred)), [isPaired, barred]);
  useWakeLock();
  const wait = !isPaired ? 'Reaching the table…' : !isLive && `Waiting for the referee of table ${table}…`;
  const notice = (
    <>
      <Message>{fault}</Message>
      <Message tone={barred ? 'error' : 'warning'}>{barred ?? wait}</Message>
    </>
  );
  return <RemoteTable link={link} title={`Table ${table} remote`} home={`/remote?table=${table}`} notice={notice} />;
}

const keepKey = (table: number, key: string): void =>
  remember({ remoteKeys: { ...thisDevice.get().remoteKeys, [table]: key } });

/** A remote that reaches its table through the relay. */
export function RelayRemote(): ReactNode {
  const route = useRoute();
  const table = tableNumberIn(route.query);
  const { remoteKeys } = useStore(thisDevice);
  // A key that this device holds gives way only to one that the relay has accepted.
  const [scan, setScan] = useState<{ readonly table?: number; readonly key?: string; readonly fault?: string }>();
  useEffect(() => {
    const key = takeFromFragment('key');
    if (key === undefined || !table) return;
    if (isWholeKey(key) && !thisDevice.get().remoteKeys?.[table]) keepKey(table, key);
    // oxlint-disable-next-line react/set-state-in-effect -- The address is read once, and then wiped.
    setScan(isWholeKey(key) ? { table, key } : { table, fault: CUT_OFF });
  }, [route, table]);
  const { key: scanned, fault } = (scan?.table === table && scan) || {};
  const kept = table && remoteKeys?.[table];
  const key = scanned ?? kept;
  if (table && key) {
    const onVerdict = (isAccepted: boolean): void => {
      if (key === kept) return;
      if (isAccepted) keepKey(table, key);
      else setScan({ table, fault: OUT_OF_DATE });
    };
    return <PairedRemote key={`${table} ${key}`} table={table} pairingKey={key} fault={fault} onVerdict={onVerdict} />;
  }
  return (
    <Page title="Remote">
      <Message tone="error">{fault}</Message>
      <Message tone="warning">{table ? NOT_PAIRED : NO_SUCH_TABLE}</Message>
      <Link to={DIRECT_REMOTE} className="button">
        Pair with a tablet, with no computer
      </Link>
    </Page>
  );
}
