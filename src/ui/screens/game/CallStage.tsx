import type { ReactNode } from 'react';
import { CallBanner } from '../../components/game/CallBanner';
import type { FreshCall } from '../../components/game/use-fresh-call';
import type { CloseUpFrame } from './close-up';
import { ContactLoop } from './ContactLoop';
import styles from './call-stage.module.css';

type Props = Required<FreshCall> & { readonly closeUp: readonly CloseUpFrame[] };

/** A call with its close-up, over the whole field. */
export function CallStage({ call, giveWay, closeUp }: Props): ReactNode {
  return (
    <div className={`stack tight ${styles.stage}`} data-call-stage>
      <CallBanner call={call} />
      <ContactLoop frames={closeUp} />
      <button onClick={giveWay}>Back to live</button>
    </div>
  );
}
