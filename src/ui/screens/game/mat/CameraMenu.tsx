import type { ReactNode } from 'react';
import type { GameView } from '../../../../engine/game/view';
import type { GridDiagram } from '../../../../rules/core';
import { Dialog } from '../../../components/controls';
import { loadMatSetup, saveMatSetup } from '../../../platform/settings/saved-mat';
import { useStore } from '../../../platform/state';
import { session, useSession } from '../../../session/camera/session';
import type { MatWatcher } from './mat-watcher';

type Props = {
  readonly game: GameView;
  readonly watcher: MatWatcher;
  readonly onDone: () => void;
  /** Switches the camera off. */
  readonly onClose: () => void;
};

export function CameraMenu({ game: { rulebook, diagram }, watcher, onDone, onClose }: Props): ReactNode {
  const { cameras, cameraId } = useSession();
  const { step } = useStore(watcher);
  const item = (label: string, work: () => void): ReactNode => {
    const press = (): void => {
      work();
      onDone();
    };
    return (
      <button key={label} onClick={press}>
        {label}
      </button>
    );
  };
  const switchTo = (id: string): void => {
    session.startCamera({ cameraId: id, judge: false });
    watcher.search();
  };
  return (
    <Dialog title="Camera" onClose={onDone}>
      {(diagram as GridDiagram).pieces.some(({ facing }) => facing !== undefined) && (
        <label className="check">
          <input
            type="checkbox"
            defaultChecked={loadMatSetup(rulebook).hasDots}
            onChange={({ target }) => saveMatSetup(rulebook, { hasDots: target.checked })}
          />
          Read facing from a white dot at the front of each base
        </label>
      )}
      {step === 'watched' && item('Swap the two teams', watcher.swapTeams)}
      {step === 'watched' && item('Move the pitch', () => watcher.update({ step: 'placing' }))}
      {item('Find the grid again', watcher.search)}
      {item('Tap the grid', watcher.startTapping)}
      {cameras.filter(({ id }) => id !== cameraId).map(({ id, label }) => item(`Use ${label}`, () => switchTo(id)))}
      {item('Play without the camera', onClose)}
    </Dialog>
  );
}
