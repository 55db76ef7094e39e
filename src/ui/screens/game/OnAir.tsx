import type { ReactNode } from 'react';
import { counted } from '../../../rules/core';
import { Link } from '../../components/controls';
import { useStore } from '../../platform/state';
import { onAir } from '../../session/broadcast/on-air';
import { ownSeat } from '../../session/broadcast/own-seat';
import { PairPhone } from './PairPhone';

/** The ways to a phone and to the Broadcast page, which also says when the stream has lost this game. */
export function OnAir(): ReactNode {
  const { status, remotes } = useStore(onAir);
  const { table } = useStore(ownSeat);
  const isLost = status === 'down' || status === 'refused' || status === 'unpaired';
  return (
    <>
      <PairPhone />
      <Link to="/broadcast" className="button quiet">
        Broadcast
        {isLost && <span className="badge warning">Off air</span>}
        {status === 'live' && table > 1 && <span className="badge good">Table {table}</span>}
        {remotes > 0 && <span className="badge good">{counted(remotes, 'remote')}</span>}
      </Link>
    </>
  );
}
