import { lazy, Suspense, type ReactNode } from 'react';
import type { TelecastCall } from '../../../engine/relay/telecast';
import type { Coverage } from '../../platform/relay/coverage-store';
import { useStore } from '../../platform/state';
import { Banner } from './Banner';
import { DriveChart } from './DriveChart';
import type { OverlayOptions } from './options';
import { ScoreBug } from './ScoreBug';
import { PALETTES, themeStyle } from './themes';
import styles from './overlay.module.css';

const GridPicture = lazy(() => import('../grid/GridPicture'));

type Props = {
  readonly coverage: Coverage;
  readonly options: OverlayOptions;
  /** What is wrong with the address. */
  readonly faults?: readonly string[];
  /** Hears which call the banner shows. */
  readonly onAnnounce?: (call: TelecastCall | undefined) => void;
  /** What lies under the graphics. */
  readonly children: ReactNode;
};

/** The telecast's graphics, filling the window. */
export function Graphics({ coverage, options, faults = [], onAnnounce, children }: Props): ReactNode {
  const { layers, theme, position } = options;
  const { game, heardAtMs } = useStore(coverage.news);
  return (
    <div className={styles.air} data-theme={theme} data-position={position} style={themeStyle(PALETTES[theme])}>
      {children}
      {game && (
        <div className={styles.graphics} key={game.id}>
          <div className={styles.stack}>
            {layers.includes('banners') && <Banner game={game} onAnnounce={onAnnounce} />}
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
