import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { scanVideo } from '../../platform/scanner/scan-video';
import { Message } from '../controls';
import styles from './pairing.module.css';

type Props = { readonly stream: MediaStream; readonly onCodes: (codes: number[][]) => void };

/** A camera's picture, which is searched for QR codes for as long as it is shown. */
export function Viewfinder({ stream, onCodes }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const report = useEffectEvent(onCodes);
  useEffect(() => {
    const scanning = new AbortController();
    video.current!.srcObject = stream;
    scanVideo(video.current!, report, scanning.signal).catch(() => setHasFailed(true));
    return () => scanning.abort();
  }, [stream]);
  return (
    <>
      {hasFailed && <Message tone="error">The code reader did not start. Reload the page.</Message>}
      <video ref={video} className={styles.viewfinder} autoPlay muted playsInline aria-hidden />
    </>
  );
}
