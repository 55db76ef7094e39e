import { lazy, Suspense, type ReactNode } from 'react';
import type { Coverage } from '../../platform/relay/coverage-store';
import { useStore } from '../../platform/state';
import { Banner } from './Banner';
import { DriveChart } from './DriveChart';
import type { OverlayOptions } from './options';
import { ScoreBug } from './ScoreBug';
import styles from './overlay.module.css';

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
    <div className={styles.air} data-theme={theme} data-position={position}>
      {children}
      {game && (
        <div className={styles.graphics} key={game.id}>
          <div className={styles.stack}>
            {layers.includes('banners') && <Banner game={game} />}
            {layers.includes('score') && <ScoreBug game={game} heardAtMs={heardAtMs} />}
          </div>
          {layers.includes('drive') && game.field && <DriveChart teams={game.teams} field={game.field} />}
          {layers.includes('diagram') && game.grid && (
            <div className={`${styles.diagram} ${layers.length === 1 ? styles.alone : ''}`}>
              <Suspense>
                <GridPicture diagram={game.grid} teams={game.teams} />
              </Suspense>
            </div>
          )}
        </div>
      )}
      {faults.length > 0 && (
        <p className={styles.note} role="alert">
          {faults.join(' ')}
        </p>
      )}
    </div>
  );
}
