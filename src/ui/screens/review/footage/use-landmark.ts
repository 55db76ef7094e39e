import { useState } from 'react';
import type { Calibration } from '../../../../engine/referee/types';
import { isFromSamePlace, type Landmark, type LinesInView } from '../../../../vision/calibration/landmark';

/** Lines that the official is to name. */
export type Question = { readonly inView: LinesInView; readonly isNamed?: boolean; readonly problem?: string };

type Naming = {
  readonly landmark?: Landmark;
  readonly question?: Question;
  name(landmark: Landmark): void;
  /** Shows the names to be checked, or stops showing them. */
  check(isChecking: boolean): void;
};

/** The line that was named in a video of part of a field. Its name holds in every frame until the camera is moved. */
export function useLandmark(calibration: Calibration | undefined): Naming {
  const [named, setNamed] = useState<{ landmark: Landmark; among: LinesInView }>();
  const [isChecking, check] = useState(false);

  function ask(): Question | undefined {
    const inView = calibration?.inView;
    if (!inView) return undefined;
    if (named && !isFromSamePlace(inView, named.among)) {
      const lines = inView.lines.map(({ ends }) => ({ ends }));
      return { inView: { ...inView, lines }, problem: 'The camera has moved since a line was named.' };
    }
    if (calibration.status === 'failed') return { inView, problem: named && calibration.message };
    return isChecking ? { inView, isNamed: true } : undefined;
  }
  function name(landmark: Landmark): void {
    setNamed({ landmark, among: calibration!.inView! });
    check(false);
  }
  return { landmark: named?.landmark, question: ask(), name, check };
}
