import type { ReactNode } from 'react';
import { Select } from '../../components/controls';
import { session, useSession } from '../../session/camera/session';
import { VideoButton } from '../../session/live-view/VideoButton';
import styles from './setup.module.css';

export function CameraPicker(): ReactNode {
  const { source, cameras, cameraId } = useSession();
  const isListed = cameras.some(({ id }) => id === cameraId);
  if (source?.kind !== 'camera' || cameras.length === 0) return null;
  return (
    <Select
      label="Camera"
      options={cameras.map(({ id, label }) => [id, label])}
      value={(isListed && cameraId) || ''}
      onChange={(id) => session.startCamera({ cameraId: id })}
    >
      {!isListed && (
        <option value="" disabled>
          Choose a camera
        </option>
      )}
    </Select>
  );
}

export function SourcePanel(): ReactNode {
  const { source, size } = useSession();
  const isCamera = source?.kind === 'camera';
  return (
    <section className="panel stack" aria-label="Picture">
      <CameraPicker />
      {size && (
        <p className={`muted fine-print ${styles.sourceName}`}>
          {!isCamera && `${source?.name}, `}
          {size.width} × {size.height}
        </p>
      )}
      <div className="row fill">
        {!isCamera && <button onClick={() => session.startCamera()}>Use the camera</button>}
        <VideoButton>{isCamera ? 'Use a video instead' : 'Another video'}</VideoButton>
      </div>
    </section>
  );
}
