import type { BaseShape, Board, Camera, GapZero } from '../../geometry';
import type { Frame, Judgement, PlayScene } from '../../rules/core';

/** What the user measured. Whatever is left out is worked out from the picture. */
export type Measurements = {
  readonly board?: Board;
  readonly base?: BaseShape;
  readonly cameraHeightMm?: number;
  readonly gapZero?: GapZero;
};

export type PlayRecord = PlayScene &
  Judgement & {
    readonly version: 1;
    readonly cameraHeightMm?: number;
    /** The calibration at the snap. */
    readonly camera?: Camera;
    /** Later calibrations, where the camera moved during the play; each holds from its time on. */
    readonly cameraMoves?: readonly { readonly time: number; readonly camera: Camera }[];
    readonly frames: readonly Frame[];
  };
