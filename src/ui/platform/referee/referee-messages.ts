import type { Measurements } from '../../../engine/record/types';
import type { Calibration, PlayPhase, RefereeCommand, RefereeEvent, Sight, Table } from '../../../engine/referee/types';
import type { Player, Ruling } from '../../../rules/core';
import type { FeedFrame } from '../video/feed';

export type Vision =
  | { readonly status: 'off' | 'ready' }
  | { readonly status: 'loading'; readonly fraction: number }
  | { readonly status: 'failed'; readonly message: string };

/** The frame nearest the moment of a call, with what the referee saw in it. */
export type FrozenFrame = {
  readonly picture: ImageBitmap;
  readonly time: number;
  readonly table: Table;
  readonly bases: readonly Player[];
  readonly ruling: Ruling;
};

// Plain messages, not Comlink: the worker also speaks unasked, and what it says must arrive in order.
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
  | {
      readonly type: 'sight';
      readonly sight: Omit<Sight, 'calibration'>;
      readonly calibration?: Calibration;
      readonly phase: PlayPhase;
    }
  /** One for each command. */
  | { readonly type: 'events'; readonly events: readonly RefereeEvent[]; readonly phase: PlayPhase }
  | { readonly type: 'frozen'; readonly frozen: FrozenFrame };
