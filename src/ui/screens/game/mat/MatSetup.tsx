import type { ReactNode } from 'react';
import { cellsUnseen, centeredOn, pitchCenter, type Placement } from '../../../../engine/grid/placement';
import { addCells, centerOf, SIDE_STEPS, type Cell } from '../../../../geometry';
import { counted, type GridDiagram } from '../../../../rules/core';
import { pixelOnMat, STEEPEST_TILT_DEGREES, tiltDegrees } from '../../../../vision/grid/mat';
import { causeInWords } from '../../../../vision/grid/no-grid';
import { Message } from '../../../components/controls';
import { useStore } from '../../../platform/state';
import type { MatWatcher } from './mat-watcher';
import { Counting, Tapping } from './MatTaps';
import styles from '../../../components/grid/grid-board.module.css';

type Props = { readonly watcher: MatWatcher; readonly diagram: GridDiagram };

const COMPASS = ['right', 'down and right', 'down', 'down and left', 'left', 'up and left', 'up', 'up and right'];

function Placing({ watcher, diagram, placement }: Props & { readonly placement: Placement }): ReactNode {
  const { mat, origin, turns } = placement;
  const unseen = cellsUnseen(placement, diagram);
  const nudge = (step: Cell): ReactNode => {
    const [from, to] = [{ x: 0, y: 0 }, centerOf(mat.shape, step)].map((point) => pixelOnMat(mat, point));
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    return (
      <button
        key={String(step)}
        data-repeats
        aria-label={`Move the pitch ${COMPASS.at(Math.round((4 * angle) / Math.PI) % 8)}`}
        onClick={() => watcher.update({ placement: { ...placement, origin: addCells(origin, step) } })}
      >
        <span style={{ rotate: `${angle}rad` }}>→</span>
      </button>
    );
  };
  const turn = (): void =>
    watcher.update({
      placement: centeredOn(mat, diagram, pitchCenter(placement, diagram), (turns + 1) % SIDE_STEPS[mat.shape].length),
    });
  return (
    <>
      <p role="status">
        <b>Place the pitch.</b> Tap where its middle goes, or nudge it.
        {unseen > 0 && ` It has ${counted(unseen, 'cell')} off the mat or out of the picture.`}
        {tiltDegrees(mat.camera) > STEEPEST_TILT_DEGREES &&
          ' The camera is low, so miniatures may be missed: raise it.'}
      </p>
      <div className="row">
        <div className={`row ${styles.facings}`}>{SIDE_STEPS[mat.shape].map(nudge)}</div>
        <button onClick={turn}>Turn</button>
        {mat.steps && <button onClick={watcher.recount}>Change the count: {mat.steps.join(' × ')}</button>}
        <button className="primary" onClick={watcher.confirmPitch}>
          The pitch is right
        </button>
      </div>
    </>
  );
}

/** The steps before the mat is watched: finding its grid, by taps if need be, and placing the pitch on it. */
export function MatSetup({ watcher, diagram }: Props): ReactNode {
  const { step, noGrid, placement } = useStore(watcher);
  const { shape } = diagram;
  if (step === 'tapping') return <Tapping watcher={watcher} shape={shape} />;
  if (step === 'counting') return <Counting watcher={watcher} shape={shape} />;
  if (step === 'placing') return <Placing watcher={watcher} diagram={diagram} placement={placement!} />;
  if (step === 'searching') return <Message>Looking for the grid. Keep hands clear.</Message>;
  return (
    <Message tone="warning" action={<button onClick={watcher.startTapping}>Tap the grid</button>}>
      No {shape} grid was found. {causeInWords(noGrid!, shape)}
    </Message>
  );
}
