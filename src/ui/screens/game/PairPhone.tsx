import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Dialog } from '../../components/controls';
import { useStore } from '../../platform/state';
import { pairedPhone } from '../../session/broadcast/paired-phone';
import { isUnderWay, useSession } from '../../session/camera/session';
import styles from './pair-phone.module.css';

const PairingPanel = lazy(() => import('./PairingPanel'));

const LABELS = { off: 'Pair a phone', looking: 'Pair a phone', joining: 'Pair a phone', paired: 'Phone paired' };

/** The button that pairs a phone with this device, and the panel that comes back by itself when that phone is lost. */
export function PairPhone(): ReactNode {
  const { step } = useStore(pairedPhone);
  const camera = useSession();
  const [isAsking, setIsAsking] = useState(false);
  if (isAsking && step !== 'paired') setIsAsking(false);
  // A live play has the screen and the processor to itself.
  const isLive = isUnderWay(camera) || camera.activity === 'running';
  return (
    <>
      <button
        className={`quiet ${styles.button}`}
        data-pairing={step}
        aria-label={LABELS[step]}
        onClick={step === 'paired' ? () => setIsAsking(true) : pairedPhone.start}
      >
        <svg viewBox="0 0 16 24" aria-hidden>
          <rect x="1" y="1" width="14" height="22" rx="3" />
          <path d="M6 19h4" />
        </svg>
        <span>{LABELS[step]}</span>
      </button>
      <div className={styles.layer}>
        <Suspense>{(step === 'looking' || step === 'joining') && !isLive && <PairingPanel />}</Suspense>
        {isAsking && (
          <Dialog title="A phone is paired" onClose={() => setIsAsking(false)}>
            <p>It has this table’s controls. To pair another phone, unpair this one first.</p>
            <button className="danger" onClick={pairedPhone.unpair}>
              Unpair the phone
            </button>
          </Dialog>
        )}
      </div>
    </>
  );
}
