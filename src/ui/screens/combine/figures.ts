import { markMm } from '../../../engine/combine/cards';
import type { Run } from '../../../engine/combine/sheet';
import { driftText } from '../../../engine/combine/words';
import { INCH_MM, inchesText } from '../../../rules/football/shared/words';
import { TYPICAL_FIELD } from '../../components/board/scene';
import { inOwnUnits } from '../../components/game/distances';
import type { DistanceUnits } from '../../platform/settings/preferences';

const PER_SECOND: Readonly<Record<DistanceUnits, (mm: number) => string>> = {
  inches: (mm) => `${(mm / INCH_MM).toFixed(1)} in/s`,
  bases: (mm) => `${(mm / TYPICAL_FIELD.base.widthMm).toFixed(1)} base widths/s`,
  mm: (mm) => `${Math.round(mm)} mm/s`,
};

/** Yards are exact on any table, but other lengths only on one that has been measured. */
const hedged = (text: string, runs: readonly Run[]): string =>
  runs.some(({ scaleIsGuessed }) => scaleIsGuessed) ? `about ${text}` : text;

export const paceText = (run: Run, units: DistanceUnits): string | undefined =>
  run.speed === undefined ? undefined : hedged(PER_SECOND[units](run.speed * run.yardMm), [run]);

/** A length that these runs covered. */
export function lengthText(mm: number, runs: readonly Run[], units: DistanceUnits): string {
  if (mm === 0) return 'no gain';
  return hedged(units === 'inches' ? inchesText(mm) : inOwnUnits(`${Math.round(mm)} mm`, units), runs);
}

/** A run's figures in one line. Empty where it has none. */
export function runText(run: Run, units: DistanceUnits): string {
  const { isMark, speed, forty, isProjected, drift } = run;
  if (isMark) return lengthText(markMm(run), [run], units);
  return [
    speed !== undefined && `${speed.toFixed(1)} yd/s`,
    forty !== undefined && `${isProjected ? 'projected ' : ''}40 in ${forty.toFixed(2)} s`,
    drift !== undefined && driftText(drift),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** For a coach whose eyes are on the board. */
export const spokenRun = (run: Run, units: DistanceUnits): string =>
  runText(run, units)
    .replace('yd/s', 'yards a second')
    .replace(/ s\b/, '')
    .replace('°', ' degrees')
    .replaceAll(' ·', ',');
