import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { centeredOn } from '../../../../engine/grid/placement';
import { differencesOf } from '../../../../engine/grid/reconcile';
import type { Act, TableView } from '../../../../engine/table/table-view';
import type { Pixel } from '../../../../geometry';
import type { GridDiagram } from '../../../../rules/core';
import type { PieceMove } from '../../../../rules/grid/shared';
import { pointOnMat } from '../../../../vision/grid/mat';
import { Message } from '../../../components/controls';
import { boardRequest } from '../../../components/game/board-request';
import GridBoard from '../../../components/grid/GridBoard';
import { useStore } from '../../../platform/state';
import { useSession } from '../../../session/camera/session';
import { gameHost } from '../../../session/game/game-host';
import { FeedStatus } from '../../../session/live-view/FeedStatus';
import { CameraMenu } from './CameraMenu';
import { createMatWatcher, type Watching } from './mat-watcher';
import { MatPicture } from './MatPicture';
import { MatNotices, movesOf, SeenMoves } from './MatReport';
import { MatSetup } from './MatSetup';
import styles from './mat.module.css';

type Props = { readonly table: TableView; readonly act: Act; readonly onClose: () => void };

function statusOf({ stir, isLooking }: Watching): string {
  if (stir !== 'same') return 'Hands over the mat';
  return isLooking ? 'Looking…' : 'Watching';
}

/** Follows the miniatures on a real mat: plain moves are entered at once, and the rest are asked about. */
export default function MatCamera({ table, act, onClose }: Props): ReactNode {
  const { rulebook, teams, prompts, revision } = table.game;
  const diagram = table.game.diagram as GridDiagram;
  const [watcher] = useState(() => createMatWatcher(rulebook, () => gameHost.get()!.view.diagram as GridDiagram));
  useEffect(() => watcher.start(), [watcher]);
  const watching = useStore(watcher);
  const { step, placement, now, before, isLost, fault, taps } = watching;
  const { size, feed } = useSession();
  const { asked } = useStore(boardRequest);
  const [showsPicture, setShowsPicture] = useState(false);
  const [showsMenu, setShowsMenu] = useState(false);

  const isWatched = step === 'watched';
  const differences = useMemo(
    () => (isWatched && now ? differencesOf(diagram, now, before) : undefined),
    [isWatched, diagram, now, before],
  );
  const movePrompt = prompts.find(({ kind }) => kind === 'move');
  const settle = (moves: readonly PieceMove[], by: 'camera' | 'coach' = 'coach'): void => {
    watcher.update({ before: now });
    if (moves.length > 0) act({ type: 'answer', prompt: movePrompt!.id, answer: { moves }, by, revision });
  };
  const hasMoves = Boolean(differences?.moves.length);
  const needsNoAsking =
    differences && now !== before && (!hasMoves || (differences.certain && movePrompt !== undefined));
  const settleByCamera = useEffectEvent(() => settle(movesOf(differences!.moves), 'camera'));
  useEffect(() => {
    if (needsNoAsking) settleByCamera();
  }, [needsNoAsking, now]);

  const centerAt = (pixel: Pixel): void =>
    watcher.update({
      placement: centeredOn(placement!.mat, diagram, pointOnMat(placement!.mat, pixel), placement!.turns),
    });
  const tools = (
    <>
      {isWatched && <span className="badge">{statusOf(watching)}</span>}
      {isWatched && (
        <button aria-pressed={showsPicture} onClick={() => setShowsPicture(!showsPicture)}>
          Picture
        </button>
      )}
      {!isWatched && <button onClick={onClose}>Play without the camera</button>}
      <button onClick={() => setShowsMenu(true)}>Camera…</button>
    </>
  );
  const searchAgain = <button onClick={watcher.search}>Find the grid again</button>;
  return (
    <div className="stack tight grow" data-mat-camera>
      <FeedStatus />
      {!size || feed === 'lost' || asked || (isWatched && !showsPicture) ? (
        <GridBoard table={table} act={act} tools={tools} />
      ) : (
        <>
          <MatPicture
            {...{ size, diagram, teams, placement, differences, taps }}
            onTap={step === 'tapping' ? watcher.tap : step === 'placing' ? centerAt : undefined}
          />
          <div className="row end">{tools}</div>
        </>
      )}
      <section className={`stack ${styles.report}`} aria-label="What the camera sees">
        {fault && (
          <Message tone="error" action={searchAgain}>
            The mat could not be read: {fault}.
          </Message>
        )}
        {isLost && (
          <Message tone="warning" action={searchAgain}>
            The grid is covered, or the mat or camera has moved.
          </Message>
        )}
        {!isWatched && size && !fault && <MatSetup watcher={watcher} diagram={diagram} />}
        {hasMoves && !movePrompt && <Message>A piece has moved. It is entered once this step is finished.</Message>}
        {hasMoves && movePrompt && !needsNoAsking && (
          <SeenMoves
            key={JSON.stringify(differences!.moves.map(({ piece, cells }) => [piece.id, piece.cell, cells]))}
            diagram={diagram}
            differences={differences!}
            onSettle={settle}
          />
        )}
        {differences && (
          <MatNotices
            diagram={diagram}
            teams={teams}
            differences={differences}
            onTakeMat={() => watcher.update({ before: undefined })}
          />
        )}
      </section>
      {showsMenu && (
        <CameraMenu game={table.game} watcher={watcher} onDone={() => setShowsMenu(false)} onClose={onClose} />
      )}
    </div>
  );
}
