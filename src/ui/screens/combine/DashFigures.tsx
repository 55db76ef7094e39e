import type { ReactNode } from 'react';
import type { CardView } from '../../../engine/combine/cards';
import { loops } from '../../../engine/combine/dash';
import type { Run } from '../../../engine/combine/sheet';
import { driftText } from '../../../engine/combine/words';
import type { DistanceUnits } from '../../platform/settings/preferences';
import { Figure } from './Figure';
import { paceText } from './figures';
import { PathPicture } from './PathPicture';
import styles from './card.module.css';

type Props = { readonly card: CardView; readonly dash: Run; readonly units: DistanceUnits };

const was = (text: string | undefined | false): string | false => Boolean(text) && `was ${text}`;

const fortyBefore = ({ forty, isProjected }: Run): string => `${isProjected ? 'about ' : ''}${forty?.toFixed(2)}`;

export function DashFigures({ card: { dashBefore: before, steadiness }, dash, units }: Props): ReactNode {
  const { speed, forty, isProjected, drift, path } = dash;
  const [driftSize, driftSide] = drift === undefined ? [] : driftText(drift).split(' ');
  return (
    <>
      <dl className={styles.figures}>
        <Figure
          name="Speed"
          value={speed?.toFixed(1)}
          unit="yd/s"
          notes={[paceText(dash, units), was(before?.speed !== undefined && `${before.speed.toFixed(1)} yd/s`)]}
        />
        <Figure
          name="40 time"
          value={loops(dash) ? 'Loops' : forty?.toFixed(2)}
          unit={forty === undefined ? undefined : 's'}
          notes={[
            forty !== undefined && (isProjected ? 'projected' : 'timed'),
            was(before?.forty !== undefined && fortyBefore(before)),
          ]}
        />
        <Figure
          name="Drift"
          value={driftSize}
          unit={driftSide}
          notes={['per 10 yards', was(before?.drift !== undefined && driftText(before.drift))]}
        />
        <Figure
          name="Steadiness"
          value={steadiness && `±${(100 * steadiness.speedShare).toFixed(1)}%`}
          notes={[
            steadiness ? `speed, last ${steadiness.runs} runs` : 'needs a second run',
            steadiness?.driftDegrees !== undefined && `drift ±${steadiness.driftDegrees.toFixed(1)}°`,
          ]}
        />
      </dl>
      {path && <PathPicture path={path} before={before?.path} />}
    </>
  );
}
