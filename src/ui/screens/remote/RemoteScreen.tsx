import type { ReactNode } from 'react';
import { useRoute } from '../../platform/browser/router';
import { DirectRemote } from './DirectRemote';
import { RelayRemote } from './RelayRemote';

/** The table's controls on another device. */
export default function RemoteScreen(): ReactNode {
  return useRoute().query.has('direct') ? <DirectRemote /> : <RelayRemote />;
}
