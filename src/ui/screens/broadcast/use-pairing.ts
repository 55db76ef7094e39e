import { useEffect, useState } from 'react';
import { isWholeKey, type Pairing } from '../../../engine/relay/pairing';
import { tableNumberIn } from '../../../engine/relay/limits';
import { useRoute } from '../../platform/browser/router';
import {
  fetchPairing,
  remember,
  takeFromFragment,
  thisDevice,
  type NoPairing,
} from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { moveDevice } from '../../session/broadcast/own-seat';

const RETRY_MS = 2000;

/** Asks again whenever the line to the relay comes or goes, since a restart may bring other keys and addresses. */
export function usePairing(table: number, isConnected: boolean): Pairing | NoPairing | undefined {
  const { refereeKey } = useStore(thisDevice);
  const [answer, setAnswer] = useState<{ table: number; pairing: Pairing | NoPairing }>();
  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      const pairing = await fetchPairing(table, refereeKey);
      if (!isWanted) return;
      setAnswer({ table, pairing });
      if (pairing === 'down') setTimeout(() => isWanted && void ask(), RETRY_MS);
    }
    void ask();
    return () => void (isWanted = false);
  }, [table, refereeKey, isConnected]);
  // Keys are by table, but that there is no relay holds for all of them.
  return answer?.table === table || typeof answer?.pairing === 'string' ? answer.pairing : undefined;
}

export type Scan = 'paired' | 'cut-off' | 'refused' | 'unchecked';

/** A key that this device holds gives way only to one that the relay has accepted. */
async function tryKey(refereeKey: string, table: number | undefined): Promise<Scan> {
  if (!table || !isWholeKey(refereeKey)) return 'cut-off';
  const pairing = await fetchPairing(table, refereeKey);
  if (typeof pairing === 'string' && pairing !== 'down') return 'refused';
  if (pairing === 'down' && thisDevice.get().refereeKey) return 'unchecked';
  remember({ refereeKey });
  moveDevice(table);
  return 'paired';
}

/** What came of the pairing link that opened this page, if one did. */
export function useScan(): Scan | undefined {
  const route = useRoute();
  const [scan, setScan] = useState<Scan>();
  useEffect(() => {
    const key = takeFromFragment('pair');
    if (key !== undefined) void tryKey(key, tableNumberIn(route.query)).then(setScan);
  }, [route]);
  return scan;
}
