import { useEffect, useRef, type ReactNode } from 'react';
import { paintUpright } from '../../platform/video/feed';
import { session, useSession } from '../camera/session';

function CameraPicture({ stream }: { readonly stream: MediaStream }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    video.current!.srcObject = stream;
  }, [stream]);
  return <video ref={video} autoPlay muted playsInline aria-hidden />;
}

function PaintedPicture(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current!;
    const width = (): number => Math.max(640, target.clientWidth * devicePixelRatio);
    return session.onFrame((frame) => paintUpright(target, frame, width()), { includingHeld: true });
  }, []);
  return <canvas ref={canvas} aria-hidden />;
}

/** The session's moving picture, and nothing over it. */
export function FeedPicture(): ReactNode {
  const { stream, source, size, isStreamTurned } = useSession();
  if (stream) return isStreamTurned ? <PaintedPicture /> : <CameraPicture stream={stream} />;
  return size && source?.kind !== 'camera' && <PaintedPicture />;
}
