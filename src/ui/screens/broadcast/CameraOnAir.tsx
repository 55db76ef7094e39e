import { useState, type ReactNode } from 'react';
import { FileButton, Message } from '../../components/controls';
import { withEndsSwapped, type SideView } from '../../components/graphics/side-camera';
import { messageOf } from '../../platform/state';
import { openPhotoFile } from '../../platform/video/photo-file';
import type { Still } from './SideCamera';

type Props = {
  readonly camera?: SideView;
  readonly onStill: (still: Still) => void;
  readonly onChange: (camera?: SideView) => void;
};

async function openStill(file: File): Promise<Still> {
  const { picture, bitmap } = await openPhotoFile(file);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { picture, canvas };
}

export function CameraOnAir({ camera, onStill, onChange }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const open = (file: File): void => void openStill(file).then(onStill, (error) => setProblem(messageOf(error)));
  return (
    <section className="panel stack">
      <h2>Camera on air: {camera ? 'side' : 'overhead'}</h2>
      <p className="muted">
        {camera
          ? 'If the lines are at the wrong end of the field, swap the ends. If the camera moves, take a new still.'
          : 'The lines match the referee’s own camera. To put another on air, choose a still from it: in OBS, right-click its source and save a screenshot.'}
      </p>
      <Message tone="error">{problem}</Message>
      <div className="row">
        <FileButton accept="image/*" onFile={open}>
          {camera ? 'New still' : 'Side camera still'}
        </FileButton>
        {camera && (
          <>
            <button onClick={() => onChange(withEndsSwapped(camera))}>Swap ends</button>
            <button onClick={() => onChange(undefined)}>Use overhead</button>
          </>
        )}
      </div>
    </section>
  );
}
