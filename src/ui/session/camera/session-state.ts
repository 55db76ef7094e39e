import type { Activity, Calibration, PlayPhase, Table } from '../../../engine/referee/types';
import type { PictureSize } from '../../../geometry';
import type { LinesInView } from '../../../vision/calibration/landmark';
import type { CameraChoice } from '../../platform/camera/camera-device';
import type { FrozenFrame, Vision } from '../../platform/referee/referee-messages';
import { createStore, useStore } from '../../platform/state';

export type Source = { readonly kind: 'camera' | 'file' | 'demo'; readonly name: string };

/** What changes now and then. Whatever changes every frame comes through `session.onSight`. */
export type SessionState = {
  readonly source?: Source;
  /** `held`: a video waits on a frame. `lost`: no picture, for the reason in `problem`. */
  readonly feed: 'off' | 'opening' | 'live' | 'held' | 'ended' | 'lost';
  readonly problem?: string;
  readonly stream?: MediaStream;
  /** The screen has turned since the lines were confirmed, so the stream is not the way up that the referee sees it. */
  readonly isStreamTurned?: boolean;
  /** The browser held the camera back while the page was out of sight. It stands until the user has read of it. */
  readonly wasOutOfSight?: boolean;
  /** Of the upright picture. */
  readonly size?: PictureSize;
  readonly cameras: readonly CameraChoice[];
  readonly cameraId?: string;
  /** Which of focus, exposure and white balance are held. */
  readonly locked: readonly string[];
  readonly vision: Vision;
  readonly handModel: 'off' | 'loading' | 'ready' | 'failed';
  /** Absent while the field is being looked for. */
  readonly calibration?: Calibration;
  readonly activity?: Activity;
  readonly phase: PlayPhase;
  /** A screen has borrowed the referee, so what it sees is no part of the game. */
  readonly isBorrowed: boolean;
  readonly handOverBoard: boolean;
  readonly holderId?: string;
  /** Of the latest call. It follows the whistle within moments, and lasts until the next snap. */
  readonly frozen?: FrozenFrame;
};

export const sessionState = createStore<SessionState>({
  feed: 'off',
  cameras: [],
  locked: [],
  vision: { status: 'off' },
  handModel: 'off',
  phase: 'idle',
  isBorrowed: false,
  handOverBoard: false,
});

export const useSession = (): SessionState => useStore(sessionState);

export const isUnderWay = ({ phase }: SessionState): boolean => phase === 'live' || phase === 'whistled';

export const tableOf = ({ calibration }: Pick<SessionState, 'calibration'>): Table | undefined =>
  calibration?.status === 'ready' ? calibration : undefined;

/** The yard lines of which the referee needs one named. */
export const linesToName = ({ calibration }: Pick<SessionState, 'calibration'>): LinesInView | undefined =>
  calibration?.status === 'failed' ? calibration.inView : undefined;

/** Why the referee would not take the last name of a line. */
export const refusedName = ({ calibration }: Pick<SessionState, 'calibration'>): string | undefined =>
  calibration?.status === 'failed' && calibration.cause === 'wrong-landmark' ? calibration.message : undefined;
