import { useEffect, useState, type ReactNode } from 'react';
import { drawTurf } from '../../components/board/draw-field';
import { Pen } from '../../components/board/pen';
import { useCanvas } from '../../components/board/use-canvas';
import { pictureView } from '../../components/board/view';
import { FieldLayer } from '../../components/graphics/FieldLayer';
import { fittedContext } from '../../components/graphics/fit';
import { Graphics } from '../../components/graphics/Graphics';
import type { OverlayOptions } from '../../components/graphics/options';
import { stageOnAir } from '../../components/graphics/side-camera';
import { baseSilhouette, figureSilhouette } from '../../components/graphics/silhouette';
import { createCoverage, type Coverage } from '../../platform/relay/coverage-store';
import { followTable } from '../../platform/relay/follow-table';
import { useStore } from '../../platform/state';
import { sampleCoverage } from './sample';
import styles from './broadcast.module.css';

type Props = { readonly options: OverlayOptions; readonly still?: OffscreenCanvas };

/** Stands in for the video: the players' shapes, on the side camera's still or on a drawing of the field. */
function Backdrop({ coverage, options, still }: Props & { readonly coverage: Coverage }): ReactNode {
  const stage = stageOnAir(useStore(coverage.news).stage, options.camera);
  const canvas = useCanvas(({ canvas: target }) => {
    const size = still ?? stage?.camera;
    if (!size) return;
    const context = fittedContext(target, size, options.fit);
    if (still) context.drawImage(still, 0, 0);
    if (!stage) return;
    const pen = new Pen(context, pictureView(stage.camera), 1.5);
    if (!still) drawTurf(pen, stage.board);
    for (const player of coverage.frame.get().action?.players ?? []) {
      const shapes = [baseSilhouette(stage, player), figureSilhouette(stage, player)];
      pen.traceShapes(shapes).fill(player.side === 'offense' ? '#e8edf5c0' : '#16233bc0');
    }
  }, coverage.frame.subscribe);
  return <canvas ref={canvas} aria-hidden />;
}

/** The overlay as the table has it now, or a sample while no game is on. */
export function Preview({ options, still, hasRelay }: Props & { readonly hasRelay: boolean }): ReactNode {
  const [[live, sample]] = useState(() => [createCoverage(), sampleCoverage()]);
  const { game, stage } = useStore(live.news);
  useEffect(() => (hasRelay ? followTable(live, options.table) : undefined), [live, hasRelay, options.table]);
  const coverage = game ? live : sample;
  return (
    <figure className="stack tight">
      <div className={styles.preview}>
        <Graphics coverage={coverage} options={options}>
          <Backdrop coverage={coverage} options={options} still={still} />
          <FieldLayer coverage={coverage} options={options} />
        </Graphics>
      </div>
      <figcaption className="row muted">
        <span className={game ? 'badge good' : 'badge'}>{game ? `Table ${options.table}` : 'Sample'}</span>
        {!game && 'The real game takes its place as soon as one is on.'}
        {game?.field &&
          (stage
            ? 'On the stream, your video shows through.'
            : 'The lines appear once the referee’s camera has the field.')}
      </figcaption>
    </figure>
  );
}
