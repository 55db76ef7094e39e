import { useState, type ReactNode } from 'react';
import { invitationIn } from '../../../engine/relay/pairing';
import { Message } from '../../components/controls';
import { QrCode } from '../../components/pairing/QrCode';
import { useCameraStream } from '../../components/pairing/use-camera-stream';
import { Viewfinder } from '../../components/pairing/Viewfinder';
import { useStore } from '../../platform/state';
import styles from './remote.module.css';
import type { TabletPairing } from './tablet-pairing';

type Props = { readonly pairing: TabletPairing };

/** For a link that the camera app cannot open: a tablet at localhost, or an app that is installed and offline. */
function ScanTablet({ pairing, onDone }: Props & { readonly onDone: () => void }): ReactNode {
  const { stream, problem } = useCameraStream(true);
  function take(codes: number[][]): void {
    if (codes.some((code) => pairing.take(invitationIn(String.fromCharCode(...code))))) onDone();
  }
  return (
    <>
      <h2>Point at the tablet’s code</h2>
      <Message tone="error">{problem}</Message>
      {stream && <Viewfinder stream={stream} onCodes={take} />}
      <button className="big" onClick={onDone}>
        Cancel
      </button>
    </>
  );
}

function NextStep({ pairing, onScan }: Props & { readonly onScan: () => void }): ReactNode {
  const { step, reply, isAgain } = useStore(pairing.state);
  if (step === 'elsewhere') {
    const takeBack = <button onClick={pairing.again}>Use it here</button>;
    return <Message action={takeBack}>The remote is open in another tab.</Message>;
  }
  if (step === 'unpaired') {
    return (
      <>
        <h2>Pair with a tablet</h2>
        <p>Put both on the same Wi-Fi. In the game on the tablet, choose “Pair a phone”.</p>
        <button className="primary big" onClick={onScan}>
          Scan the tablet’s code
        </button>
      </>
    );
  }
  if (!reply) return <Message>Making this phone’s code…</Message>;
  return (
    <>
      <h2>{isAgain ? 'Show this to pair again' : 'Show this to the tablet'}</h2>
      <QrCode className={styles.reply} label="The phone’s code" content={reply} />
      <p>
        Between plays, hold it face up under the tablet’s camera, a foot above the board, until the controls appear.
      </p>
      <p className="muted">
        Nothing happening? Lift it closer, and tilt it out of the glare. If the tablet was reloaded, scan its new code.
      </p>
      <button onClick={onScan}>Scan the tablet’s code</button>
    </>
  );
}

export function PairWithTablet({ pairing }: Props): ReactNode {
  const { problem } = useStore(pairing.state);
  const [isScanning, setIsScanning] = useState(false);
  return (
    <div className={`stack ${styles.pairing}`}>
      <Message tone="error">{problem}</Message>
      {isScanning ? (
        <ScanTablet pairing={pairing} onDone={() => setIsScanning(false)} />
      ) : (
        <NextStep pairing={pairing} onScan={() => setIsScanning(true)} />
      )}
    </div>
  );
}
