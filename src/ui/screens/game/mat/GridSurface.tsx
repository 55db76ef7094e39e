import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { isDemo } from '../../../../engine/game/summary';
import type { Act, TableView } from '../../../../engine/table/table-view';
import { FinalSummary } from '../../../components/game/FinalSummary';
import GridBoard from '../../../components/grid/GridBoard';
import { prefer, preferences } from '../../../platform/settings/preferences';
import { useStore } from '../../../platform/state';
import { gameHost } from '../../../session/game/game-host';
import { enterCarryOver } from './carry-over';
import { DemoBar } from './DemoBar';

const MatCamera = lazy(() => import('./MatCamera'));

/** A grid game's place on the game screen: the diagram, and the camera for those who switch it on. */
export default function GridSurface({ table, act }: { readonly table: TableView; readonly act: Act }): ReactNode {
  const { gameId, revision, scoreboard } = table.game;
  const hosted = gameHost.get();
  const isInDemo = hosted !== undefined && isDemo(hosted.game.log);
  const usesCamera = !useStore(preferences).byTaps && !isInDemo;
  const isNew = revision === 0 && !isInDemo;
  useEffect(() => {
    if (isNew) void enterCarryOver(gameId);
  }, [gameId, isNew]);

  const cameraOn = <button onClick={() => prefer({ byTaps: false })}>Use the camera</button>;
  return (
    <div className="stack tight grow" data-mat>
      {isInDemo && <DemoBar table={table} act={act} />}
      {scoreboard.result ? (
        <FinalSummary game={table.game} />
      ) : usesCamera ? (
        <Suspense>
          <MatCamera table={table} act={act} onClose={() => prefer({ byTaps: true })} />
        </Suspense>
      ) : (
        <GridBoard table={table} act={act} tools={!isInDemo && cameraOn} />
      )}
    </div>
  );
}
