import type { ReactNode } from 'react';
import { FileButton } from '../../components/controls';
import { session } from '../camera/session';

type Props = { readonly className?: string; readonly onOpen?: () => void; readonly children: ReactNode };

/** Asks for a video, and gives it to the referee in place of the camera. */
export function VideoButton({ className, onOpen, children }: Props): ReactNode {
  function open(file: File): void {
    void session.openVideo({ source: { kind: 'file', name: file.name }, read: async () => file });
    onOpen?.();
  }
  return (
    <FileButton accept="video/*,.mp4,.mov,.mkv,.webm" className={className} onFile={open}>
      {children}
    </FileButton>
  );
}
