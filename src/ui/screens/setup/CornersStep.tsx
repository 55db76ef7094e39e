import { useState, type ReactNode } from 'react';
import type { PictureSize, Pixel } from '../../../geometry';
import { CornerEditor } from '../../components/board/CornerEditor';
import { Message } from '../../components/controls';
import { loadSetup, saveSetup } from '../../platform/settings/saved-setup';
import { session, tableOf, useSession } from '../../session/camera/session';

const ACROSS: readonly Pixel[] = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

function startingCorners({ width, height }: PictureSize): readonly Pixel[] {
  const upright = [...ACROSS.slice(1), ACROSS[0]];
  const fractions = loadSetup().setup.corners ?? (height > width ? upright : ACROSS);
  const table = tableOf(session.state());
  // Those of part of a field lie outside the picture, out of reach.
  const inUse = table && !table.inView ? table.goalLineCornersPx : session.placedCorners();
  return inUse ?? fractions.map(([x, y]) => [x * width, y * height]);
}

type Props = { readonly picture: OffscreenCanvas; readonly onDone: () => void };

/** For a field that was not found, or found wrongly. */
export function CornersStep({ picture, onDone }: Props): ReactNode {
  const [corners, setCorners] = useState(() => startingCorners(picture));
  const { calibration } = useSession();
  const fault = calibration?.status === 'failed' && calibration.cause === 'misplaced-corners' && calibration.message;

  function snap(): void {
    saveSetup({ corners: corners.map(([x, y]) => [x / picture.width, y / picture.height]) });
    session.findField(corners);
    onDone();
  }

  return (
    <div className="with-sidebar">
      <CornerEditor picture={picture} corners={corners} onChange={setCorners} />
      <section className="panel stack">
        <h2>Place the corners</h2>
        <Message tone="warning">{fault}</Message>
        <p>Drag each ring to where that goal line meets the sideline. Leave the end zones outside.</p>
        <p className="muted fine-print">
          Near is enough: the fit then snaps to the painted lines. Arrow keys nudge a ring, and Shift makes it stride.
        </p>
        <button className="primary big" onClick={snap}>
          Snap to the lines
        </button>
        <div className="row fill">
          <button onClick={() => setCorners([...corners.slice(1), corners[0]])}>Turn the names</button>
          <button onClick={onDone}>Cancel</button>
        </div>
      </section>
    </div>
  );
}
