import type { Calibration, Measurements, RefereeCommand, RefereeEvent, Sight } from '../../../engine/referee/types';
import type { FeedFrame } from '../video/feed';
import type { FrozenFrame } from '../../session/camera/session-state';

export type ToReferee =
  /** Forgets everything seen so far. The first one loads the libraries. */
  | { readonly type: 'start'; readonly measurements: Measurements }
  | ({ readonly type: 'frame' } & FeedFrame)
  | { readonly type: 'command'; readonly command: RefereeCommand };

export type FromReferee =
  | { readonly type: 'loading'; readonly fraction: number }
  /** One for each `start`. */
  | { readonly type: 'ready' }
  | { readonly type: 'load-failed'; readonly message: string }
  /** One for each frame. The calibration comes only when it has changed. */
  | { readonly type: 'sight'; readonly sight: Omit<Sight, 'calibration'>; readonly calibration?: Calibration }
  | { readonly type: 'events'; readonly events: readonly RefereeEvent[] }
  | { readonly type: 'frozen'; readonly frozen: FrozenFrame };
