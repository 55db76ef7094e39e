import type { PoseReading } from '../pose/reading';
import { DETECTION } from './constants';

/** In log odds: higher for a reading that is surer of a base, and more exact. */
export const merit = ({ present, sigmaMm }: PoseReading): number => present - DETECTION.oddsPerSigmaMm * sigmaMm;
