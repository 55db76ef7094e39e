import { useState, type ReactNode } from 'react';
import { drawTurf } from '../../components/board/draw-field';
import { Pen } from '../../components/board/pen';
import { useCanvas } from '../../components/board/use-canvas';
import { pictureView } from '../../components/board/view';
import { FieldLayer } from '../../components/graphics/FieldLayer';
import { clearedContext, cropTo, screenSizeOf, wideCrop } from '../../components/graphics/fit';
import { Graphics } from '../../components/graphics/Graphics';
import type { OverlayOptions } from '../../components/graphics/options';
import { stageOnAir } from '../../components/graphics/side-camera';
import { baseSilhouette, figureSilhouette } from '../../components/graphics/silhouette';
import type { Coverage } from '../../platform/relay/coverage-store';
import type { Reception } from '../../platform/relay/follow-table';
import { useStore } from '../../platform/state';
import { sampleCoverage } from './sample';
import type { Watched } from './use-table';
import styles from './broadcast.module.css';

type Props = { readonly options: OverlayOptions; readonly still?: OffscreenCanvas };

/** Stands in for the video: the players' shapes, on the side camera's still or on a drawing of the field. */
function Backdrop({ coverage, options, still }: Props & { readonly coverage: Coverage }): ReactNode {
  const stage = stageOnAir(useStore(coverage.news).stage, options.camera);
  const canvas = useCanvas(({ canvas: target }) => {
    const size = still ?? stage?.camera;
    if (!size) return;
    const context = clearedContext(target, screenSizeOf(target));
    cropTo(context, wideCrop(size, target, options.fit));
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

const OFF_AIR: Partial<Record<Reception, string>> = {
  'no-game': 'The table has no game. The overlay takes this score down in a moment.',
  'no-referee': 'The referee is not connected. The overlay keeps this score until the game is opened again.',
  'no-relay': 'The relay does not answer. The overlay keeps this score until it is back.',
};

function Caption({ watched: { table, coverage, reception } }: { readonly watched: Watched }): ReactNode {
  const { game, stage } = useStore(coverage.news);
  const fault = reception && OFF_AIR[reception];
  const lines = stage
    ? 'On the stream, your video shows through.'
    : 'The lines appear once the referee’s camera has the field.';
  const [tone, badge, words] = !game
    ? ['', 'Sample', 'The real game takes its place as soon as one is on.']
    : fault
      ? ['warning', `Table ${table} is off the air`, fault]
      : ['good', `Table ${table} is on the air`, game.field && lines];
  return (
    <figcaption className="row muted" aria-live="polite">
      <span className={`badge ${tone}`}>{badge}</span>
      {words}
    </figcaption>
  );
}

/** The overlay as the table has it now, or a sample while no game is on. */
export function Preview({ options, still, watched }: Props & { readonly watched: Watched }): ReactNode {
  const [sample] = useState(sampleCoverage);
  const coverage = useStore(watched.coverage.news).game ? watched.coverage : sample;
  return (
    <figure className="stack tight">
      <div className={styles.preview}>
        <Graphics coverage={coverage} options={options}>
          <Backdrop coverage={coverage} options={options} still={still} />
          <FieldLayer coverage={coverage} options={options} />
        </Graphics>
      </div>
      <Caption watched={watched} />
    </figure>
  );
}
