import { lazy, Suspense, type ReactNode } from 'react';
import type { Coverage } from '../../platform/relay/coverage-store';
import { useStore } from '../../platform/state/store';
import { Banner } from './Banner';
import { DriveChart } from './DriveChart';
import type { OverlayOptions } from './options';
import { ScoreBug } from './ScoreBug';
import './overlay.css';

const GridPicture = lazy(() => import('../grid/GridPicture'));

type Props = {
  readonly coverage: Coverage;
  readonly options: OverlayOptions;
  /** What is wrong with the address. */
  readonly faults?: readonly string[];
  /** What lies under the graphics. */
  readonly children: ReactNode;
};

/** The telecast's graphics, filling the window. */
export function Graphics({ coverage, options: { layers, theme, position }, faults = [], children }: Props): ReactNode {
  const { game, heardAtMs } = useStore(coverage.news);
  return (
    <div className={`air ${theme} ${position.replace(/(\w+)-?/g, 'at-$1 ')}`}>
      {children}
      {game && (
        <div className="air-graphics" key={game.id}>
          <div className="air-stack">
            {layers.includes('banners') && <Banner game={game} />}
            {layers.includes('score') && <ScoreBug game={game} heardAtMs={heardAtMs} />}
          </div>
          {layers.includes('drive') && game.field && <DriveChart teams={game.teams} field={game.field} />}
          {layers.includes('diagram') && game.grid && (
            <div className={layers.length === 1 ? 'air-diagram alone' : 'air-diagram'}>
              <Suspense>
                <GridPicture diagram={game.grid} teams={game.teams} />
              </Suspense>
            </div>
          )}
        </div>
      )}
      {faults.length > 0 && (
        <p className="air-note" role="alert">
          {faults.join(' ')}
        </p>
      )}
    </div>
  );
}
