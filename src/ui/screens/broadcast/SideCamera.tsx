import { useEffect, useState, type ReactNode } from 'react';
import type { Pixel } from '../../../geometry';
import type { Picture } from '../../../vision/image/picture';
import { CornerEditor } from '../../components/board/CornerEditor';
import { NameLine } from '../../components/board/NameLine';
import { Message } from '../../components/controls';
import { isFieldShaped, type SideView } from '../../components/graphics/side-camera';
import { connect } from '../../platform/workers/connect';
import type { FindField, FieldFound, Search } from './side-camera.worker';

export type Still = { readonly picture: Picture; readonly canvas: OffscreenCanvas };

type Props = { readonly still: Still; readonly onDone: (view?: SideView) => void };

const ROUGH_CORNERS = [
  [0.25, 0.3],
  [0.75, 0.3],
  [0.88, 0.75],
  [0.12, 0.75],
];

/** Finds the field in a still from the camera on air, with a line named or its corners put right by hand where need be. */
export function SideCamera({ still: { picture, canvas }, onDone }: Props): ReactNode {
  const { width, height } = canvas;
  const [view, setView] = useState<SideView>(() => {
    const corners = ROUGH_CORNERS.map(([x, y]): Pixel => [x * width, y * height]);
    return { width, height, k1: 0, k2: 0, corners };
  });
  const [search, setSearch] = useState<Search | undefined>({ picture });
  const [finding, setFinding] = useState<FieldFound>();

  useEffect(() => {
    if (!search) return;
    const worker = connect<FindField>(
      new Worker(new URL('./side-camera.worker.ts', import.meta.url), { type: 'module' }),
    );
    let isWanted = true;
    const finish = (found: FieldFound): void => {
      if (!isWanted) return;
      if (found.view && !found.inView) setView(found.view);
      setFinding(found);
      setSearch(undefined);
    };
    worker
      .ask<FieldFound>((find) => find(search))
      .then(finish, () => finish({ message: 'The search for the field did not run.' }));
    return () => {
      isWanted = false;
      worker.close();
    };
  }, [search]);

  function place(corners: readonly Pixel[]): void {
    setSearch(undefined);
    setFinding(undefined);
    setView({ ...view, corners });
  }

  const cancel = (
    <button className="quiet" onClick={() => onDone()}>
      Cancel
    </button>
  );
  if (finding?.inView) {
    const { inView, view: named, cause, message } = finding;
    return (
      <NameLine
        picture={canvas}
        size={canvas}
        inView={inView}
        isNamed={named !== undefined}
        problem={cause === 'wrong-landmark' ? message : undefined}
        onName={(landmark) => setSearch({ picture, landmark })}
      >
        {search && <Message>Fitting the lines…</Message>}
        {named && !search && (
          <button className="primary big" onClick={() => onDone(named)}>
            Use this view
          </button>
        )}
        <button onClick={() => place(view.corners)}>Place corners</button>
        {cancel}
      </NameLine>
    );
  }

  const isUsable = isFieldShaped(view.corners);
  return (
    <div className="with-sidebar">
      <CornerEditor picture={canvas} corners={view.corners} onChange={place} />
      <section className="panel stack">
        <h2>Side camera</h2>
        {search && <Message>Looking for the field…</Message>}
        {!search && finding?.view && <Message tone="good">The field is found.</Message>}
        {!search && <Message tone="warning">{finding?.message}</Message>}
        {!isUsable && <Message tone="error">The corners cross. Drag each back to its own corner of the field.</Message>}
        <p>Each ring belongs where a goal line meets a sideline. Drag any that is not there.</p>
        <button className="primary big" disabled={!isUsable || search !== undefined} onClick={() => onDone(view)}>
          Use these corners
        </button>
        <button disabled={!isUsable} onClick={() => setSearch({ picture, cornersPx: view.corners })}>
          Snap to the lines
        </button>
        <button onClick={() => place([...view.corners.slice(1), view.corners[0]])}>Turn the names</button>
        {cancel}
      </section>
    </div>
  );
}
