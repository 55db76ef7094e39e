import { useEffect, useState, type ReactNode } from 'react';
import { NO_SUCH_TABLE, RELAY_VERSION, tableNumberIn } from '../../../engine/relay/limits';
import { DIRECT_REMOTE } from '../../../engine/relay/pairing';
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

const dialRelay =
  (table: number, key: string): Dial =>
  (listener) => {
    const line = openRelayLine(table, {
      ...listener,
      opened: () => line.send({ type: 'pair', version: RELAY_VERSION, role: 'remote', key }),
    });
    return line;
  };

function PairedRemote({ table, pairingKey }: { readonly table: number; readonly pairingKey: string }): ReactNode {
  const [link] = useState(() => createRemoteLink(dialRelay(table, pairingKey)));
  const { isPaired, isLive, barred } = useStore(link.state);
  useEffect(() => link.open(), [link]);
  useWakeLock();
  const wait = !isPaired ? 'Reaching the table…' : !isLive && `Waiting for the referee of table ${table}…`;
  const notice = <Message tone={barred ? 'error' : 'warning'}>{barred ?? wait}</Message>;
  return <RemoteTable link={link} title={`Table ${table} remote`} home={`/remote?table=${table}`} notice={notice} />;
}

/** A remote that reaches its table through the relay. */
export function RelayRemote(): ReactNode {
  const route = useRoute();
  const table = tableNumberIn(route.query);
  const { remoteKeys } = useStore(thisDevice);
  useEffect(() => {
    const key = takeFromFragment('key');
    if (key && table) remember({ remoteKeys: { ...thisDevice.get().remoteKeys, [table]: key } });
  }, [route, table]);
  const key = table && remoteKeys?.[table];
  if (key) return <PairedRemote key={`${table} ${key}`} table={table} pairingKey={key} />;
  return (
    <Page title="Remote">
      <Message tone="warning">{table ? NOT_PAIRED : NO_SUCH_TABLE}</Message>
      <Link to={DIRECT_REMOTE} className="button">
        Pair with a tablet, with no computer
      </Link>
    </Page>
  );
}
