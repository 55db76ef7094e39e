import { useState, type ReactNode } from 'react';
import { clamp, roundTo } from '../../../geometry';
import type { Attack } from '../../../rules/core';
import { useBoardRequest } from './board-request';
import { Slider } from './Slider';
import { yardName, yardsText } from './wording';

type Props = {
  readonly from: number;
  readonly least?: number;
  readonly most?: number;
  /** The line that a gain is counted from. */
  readonly line?: { readonly scrimmageYard: number; readonly attack: Attack };
  /** The place across the field matters too. */
  readonly across?: boolean;
  readonly onSpot: (yard: number, y?: number) => void;
};

function gainText(yard: number, { scrimmageYard, attack }: NonNullable<Props['line']>): string {
  const gain = (yard - scrimmageYard) * (attack === 'right' ? 1 : -1);
  return Math.abs(gain) < 0.05 ? 'no gain' : `${gain > 0 ? 'gain' : 'loss'} of ${yardsText(Math.abs(gain))}`;
}

export function SpotPicker({ from, least = 0, most = 100, line, across, onSpot }: Props): ReactNode {
  const [spot, setSpot] = useState<{ yard: number; y?: number }>({ yard: clamp(from, least, most) });
  const move = (yard: number, y = spot.y): void =>
    setSpot({ yard: clamp(roundTo(yard, 1), least, most), y: across ? y : undefined });
  useBoardRequest('spot', { ...spot, move });
  return (
    <Slider
      label="Spot"
      value={spot.yard}
      least={least}
      most={most}
      step={0.1}
      text={yardName(spot.yard)}
      detail={line && gainText(spot.yard, line)}
      confirm="Spot it here"
      onChange={move}
      onConfirm={() => onSpot(spot.yard, spot.y)}
    />
  );
}
