import { useState, type ReactNode } from 'react';
import { pairName, type Pair } from '../../../../engine/review/gaps';
import { gapWordsAt } from '../../../../engine/review/scene-at';
import type { PairVerdict } from '../../../../engine/review/verdict';
import { useCanvas } from '../../board/use-canvas';
import { Choice } from '../../controls';
import { drawLoupe } from './draw-loupe';
import type { Shown } from './use-shown';
import styles from './evidence.module.css';

type Props = {
  readonly shown: Shown;
  readonly pair: Pair;
  readonly verdict: PairVerdict;
  readonly outlines: boolean;
  readonly onOutlines: (outlines: boolean) => void;
};

const ZOOMS = ['2', '4', '8', '16'].map((zoom) => [zoom, `${zoom}×`] as const);

export function Loupe({ shown, pair, verdict, outlines, onOutlines }: Props): ReactNode {
  const [zoom, setZoom] = useState('4');
  const [hasDetails, setDetails] = useState(false);
  const { scene, picture } = shown;
  const canvas = useCanvas((context, ratio) => {
    const { width, height } = context.canvas;
    context.scale(ratio, ratio);
    const box = { x: 0, y: 0, width: width / ratio, height: height / ratio };
    drawLoupe(context, box, { picture, scene, pair, zoom: Number(zoom), outlines });
  });
  const words = gapWordsAt(scene, pair);
  return (
    <section className={`panel ${styles.loupe}`} aria-label="Loupe">
      <canvas ref={canvas} role="img" aria-label={`Close-up: ${pairName(scene.field, pair)}`} />
      <div className={styles.gap}>
        <p>
          <span className="eyebrow">{pairName(scene.field, pair)}</span>
          <strong data-testid="verdict" data-tone={verdict.tone}>
            {verdict.text}
          </strong>
        </p>
        <button aria-expanded={hasDetails} onClick={() => setDetails(!hasDetails)}>
          Details
        </button>
      </div>
      <div className={styles.details} hidden={!hasDetails}>
        <span>This frame alone</span>
        <b data-testid="gap">{words.amount}</b>
        <span className={`badge ${words.tone}`}>{words.verdict}</span>
        {words.camera && <small>{words.camera}</small>}
      </div>
      <div className={styles.loupeControls}>
        <Choice label="Magnify" bare options={ZOOMS} value={zoom} onChange={setZoom} />
        <button aria-pressed={outlines} onClick={() => onOutlines(!outlines)}>
          Outlines
        </button>
      </div>
    </section>
  );
}
