import { useEffect, useState, type ReactNode } from 'react';
import { invitationLink } from '../../../engine/relay/pairing';
import { Message } from '../../components/controls';
import { QrCode } from '../../components/pairing/QrCode';
import { useCameraStream } from '../../components/pairing/use-camera-stream';
import { Viewfinder } from '../../components/pairing/Viewfinder';
import { appUrl } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { loadSetup } from '../../platform/settings/saved-setup';
import { useStore } from '../../platform/state';
import { onAir } from '../../session/broadcast/on-air';
import { pairedPhone } from '../../session/broadcast/paired-phone';
import { session, useSession } from '../../session/camera/session';
import styles from './pair-phone.module.css';

const IS_LOCALHOST = /(^|\.)localhost$|^127\.|^\[::1\]$/.test(location.hostname);

/** The referee's camera where it has one. A game kept by taps has none, so one is opened just for this. */
function usePairingCamera(): ReturnType<typeof useCameraStream> {
  const { source, stream, problem } = useSession();
  const [cameraId] = useState(() => loadSetup().setup.cameraId);
  const own = useCameraStream(source?.kind !== 'camera', cameraId);
  return source?.kind === 'camera' ? { stream, problem, retry: session.restart } : own;
}

/** Shows this device's code, and looks for the phone's. It lies over the board, and leaves the controls free. */
export default function PairingPanel(): ReactNode {
  const { step, hadPhone, code, problem } = useStore(pairedPhone);
  const { handsOff, upsideDown } = useStore(preferences);
  const { lanUrl } = useStore(onAir);
  const camera = usePairingCamera();
  const { stream } = camera;
  useEffect(() => {
    if (stream && step === 'looking') pairedPhone.invite();
  }, [stream, step]);

  const origin = (IS_LOCALHOST && lanUrl) || appUrl('/').slice(0, -1);
  const title = hadPhone ? 'Pair the phone again' : 'Pair a phone';
  const fault = camera.problem ?? problem;
  const retry = camera.problem ? camera.retry : code ? undefined : pairedPhone.renewInvitation;
  const wait =
    step === 'joining' ? 'Got it. Reaching the phone…' : stream ? 'Making a code…' : 'Waiting for the camera…';
  return (
    <section className={`${styles.panel} ${handsOff && upsideDown ? styles.upsideDown : ''}`} aria-label={title}>
      <div className={`row spread ${styles.heading}`}>
        <h2>{title}</h2>
        <button onClick={pairedPhone.unpair}>{hadPhone ? 'Play without it' : 'Cancel'}</button>
      </div>
      {code ? (
        <QrCode className={styles.code} label="The tablet’s code" content={invitationLink(origin, code)} />
      ) : (
        <p className={styles.code} role="status">
          {wait}
        </p>
      )}
      <div className={`stack tight ${styles.steps}`}>
        {fault ? (
          <Message tone="warning" action={retry && <button onClick={retry}>Try again</button>}>
            {fault}
          </Message>
        ) : (
          <ol>
            <li>Scan this code with the phone’s camera.</li>
            <li>Hold the phone’s code under this camera, a foot above the board.</li>
          </ol>
        )}
        {stream && <Viewfinder stream={stream} onCodes={pairedPhone.see} />}
      </div>
      {IS_LOCALHOST && !lanUrl && (
        <p className={`muted fine-print ${styles.note}`}>
          A phone cannot open {location.hostname}. Open Line Judge on it from a web address, choose Broadcast, then “Use
          this device as the remote”, and scan from there.
        </p>
      )}
    </section>
  );
}
