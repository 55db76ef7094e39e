import type { BaseShape, Board, Camera, Pixel } from '../../geometry';
import type { FieldPlace, Play, Player, Ruling, Side, SightLimits, TappedPlay, Target } from '../../rules/core';
import type { Landmark, LinesInView } from '../../vision/calibration/landmark';
import type { NoField } from '../../vision/calibration/refusal';
import type { SetupGrade } from '../../vision/calibration/setup-grade';
import type { Picture } from '../../vision/image/picture';
import type { Measurements, PlayRecord } from '../record/types';

export type Table = SightLimits & {
  readonly board: Board;
  readonly base: BaseShape;
  readonly shapes: Readonly<Record<string, BaseShape>>;
  readonly camera: Camera;
  readonly goalLineCornersPx: readonly Pixel[];
  /** How far the painted lines lie from the fitted ones, root mean square. */
  readonly errorMm: number;
  /** False where the corners were placed by hand, and no paint was found along them. */
  readonly isOnLines: boolean;
  /** What a touch would read uncorrected. The outlines above have been grown to make up for it. */
  readonly zeroMm: number;
  readonly grade: SetupGrade;
  /** Only where the yards were counted from a landmark. */
  readonly inView?: LinesInView;
};

export type Calibration = ({ readonly status: 'ready' } & Table) | NoField;

/** `set-up`: hands are at work. `stopped`: still, and untouched since the board last ran. */
export type Activity = 'set-up' | 'still' | 'running' | 'stopped';

/** `whistled`: the play is over, and a few more frames are watched before its record is made. */
export type PlayPhase = 'idle' | 'armed' | 'live' | 'whistled';

/** What to watch for. Each order replaces the last, and abandons a play that is under way. */
export type PlayOrder =
  /** Deals the sides from a line of scrimmage, for checking a formation before the holder is known. */
  | ({ readonly type: 'line-up' } & Pick<Play, 'scrimmageYard' | 'attack' | 'continues'>)
  /**
   * The next run of the board is this play. With `wholeClip` it instead starts on the next frame and lasts until `stop`.
   * `roles` overrides the roles that follow from the formation.
   */
  | {
      readonly type: 'arm';
      readonly play: TappedPlay;
      readonly roles?: Readonly<Record<string, NonNullable<Player['role']>>>;
      readonly wholeClip?: boolean;
    }
  | { readonly type: 'disarm' };

/** A player whom the referee calls `id`, and whom an earlier referee called `was`. */
export type Recognized = { readonly id: string; readonly was: string; readonly side: Side };

/** Where a passing stick's target may go. */
export type StickRing = FieldPlace & { readonly radiusMm: number };

export type RefereeCommand =
  | PlayOrder
  /** Calibrates afresh on the next frame, from four goal-line corners where they are given. */
  | { readonly type: 'calibrate'; readonly measurements: Measurements; readonly cornersPx?: readonly Pixel[] }
  /** Names a yard line in the next frame. The players are kept, and so is the name until the camera is moved. */
  | { readonly type: 'name-line'; readonly landmark: Landmark }
  /** Ends the live play at the latest frame: the clip ran out, the camera went, or a coach said so. `cutOff` is for the record. */
  | { readonly type: 'stop'; readonly cutOff?: string }
  | { readonly type: 'add-player'; readonly pixel: Pixel }
  | { readonly type: 'remove-player'; readonly id: string }
  | { readonly type: 'swap-players'; readonly ids: readonly [string, string] }
  | { readonly type: 'switch-side'; readonly id: string }
  /** Gives players their old ids and sides on the next frame. Nobody else will have one of the `retired` ids. */
  | { readonly type: 'recognize'; readonly players: readonly Recognized[]; readonly retired: readonly string[] }
  /** Looks for a target that has been put down since the board stopped for the throw. Without a ring, stops looking. */
  | { readonly type: 'find-target'; readonly ring?: StickRing }
  /** The latest hands from a landmarker, each as its landmarks. An empty list clears them. */
  | { readonly type: 'hands'; readonly hands: readonly (readonly Pixel[])[] };

export type RefereeEvent =
  /** `time` is the play's first frame: the last still one. */
  | { readonly type: 'snap'; readonly time: number }
  /** The board started, but the armed play's holder was not there. The play is no longer armed. */
  | { readonly type: 'no-holder'; readonly message: string }
  /** Sent once a play, as soon as it is over. The record may still refine the ruling. */
  | { readonly type: 'whistle'; readonly ruling: Ruling }
  | { readonly type: 'record'; readonly record: PlayRecord }
  /** This sight is the first with the ids that `recognize` gave. */
  | { readonly type: 'recognized' }
  /** A target has come to rest on or near the ring, or has been moved. */
  | { readonly type: 'target'; readonly target: Target }
  /** A command could not be obeyed, such as a tap on no player. */
  | { readonly type: 'refused'; readonly message: string };

/** What the referee made of one frame; plain JSON. */
export type Sight = {
  readonly time: number;
  /** The same object from frame to frame until it changes. */
  readonly calibration: Calibration;
  readonly activity: Activity;
  readonly bases: readonly Player[];
  /** While the board runs, armed or not: the time of the last still frame before it started. */
  readonly snapTime?: number;
  /** The armed or live play's holder. */
  readonly holderId?: string;
  readonly handOverBoard: boolean;
  readonly events: readonly RefereeEvent[];
  /** Milliseconds spent on each stage, when the referee was given a clock. */
  readonly stageMs: Readonly<Record<string, number>>;
};

export type Referee = {
  /** Takes frames in order; a gap in `time` (seconds) widens the errors. The picture's memory may be reused afterward. */
  see(picture: Picture, time: number): Sight;
  command(command: RefereeCommand): RefereeEvent[];
  phase(): PlayPhase;
  dispose(): void;
};
