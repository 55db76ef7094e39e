import type { BaseShape, Board, Pixel, SeenBase, VisibleArea } from '../../geometry';

export type Side = 'offense' | 'defense';
export type Attack = 'right' | 'left';
export const ROLES = ['center', 'guard', 'tackle', 'quarterback', 'running-back', 'receiver'] as const;
export type Role = (typeof ROLES)[number];
export type ReceiverStatus = 'open' | 'covered' | 'out-of-bounds' | 'behind-quarterback';

export type Player = SeenBase & { readonly side: Side; readonly role?: Role };
export type Frame = { readonly time: number; readonly bases: readonly Player[] };

/** A place on the field. `y` is in millimeters from its middle. */
export type FieldPlace = { readonly yard: number; readonly y: number };

/** The marker that a passing stick has placed, and how well its place is known. */
export type Target = FieldPlace & { readonly radiusMm: number; readonly sigmaMm: number };

/** The throws that were open to a passer when the board stopped, measured for passing sticks. */
export type Throws = {
  readonly yardMm: number;
  readonly sidelineMm: number;
  /** The error of any length, as a share of it, where the table has not been measured. */
  readonly scaleError?: number;
  readonly passer: FieldPlace;
  /** By receiver: the middle of his base, its front's distance from there, and the throw from helmet to helmet. */
  readonly to: Readonly<
    Record<string, FieldPlace & { readonly noseMm: number; readonly throwMm: number; readonly sigmaMm: number }>
  >;
};

/** What is known of a run of the board before it starts. */
export type Play<Holder = { readonly id: string }> = {
  readonly rulebook: string;
  readonly scrimmageYard: number;
  readonly attack: Attack;
  readonly call: 'run' | 'pass' | 'field-goal' | 'punt' | 'kickoff';
  readonly holder: Holder;
  /** The board's second run in one down: there is no formation, and players keep their ids and sides. */
  readonly continues?: boolean;
  readonly ballY?: number;
  /** With `continues`: the holder's side is the one that began the down on defense, and `attack` is its way. */
  readonly returning?: boolean;
  /** With `continues` on a kick: where the ball lies. The first base to reach it has `recovered`. */
  readonly looseBall?: FieldPlace;
  /** With `continues` on a pass by sticks, whose holder is the receiver. The first base to reach it has the ball. */
  readonly target?: Target;
  /** House rules, by name. */
  readonly options?: Readonly<Record<string, string | number | boolean>>;
};

/** A play whose holder may still be a tap on the picture. */
export type TappedPlay = Play<{ readonly id: string } | { readonly pixel: Pixel }>;

export type Ruling = {
  readonly kind: string;
  readonly time: number;
  readonly spotYard: number;
  /** The holder, then every opponent touching it. */
  readonly bases: readonly string[];
  readonly certain: boolean;
  /** The chance that the call and its spot are right, which `certain` compares with a threshold. */
  readonly confidence?: number;
  /** Why it is too close to call, in a coach's words. */
  readonly doubt?: string;
  /** With `live`: the holder left the picture, and is spotted where he was last seen. */
  readonly outOfView?: boolean;
};

export type Foul = {
  readonly kind: string;
  /** The offender first. */
  readonly bases: readonly string[];
  readonly side?: Side;
  readonly rule?: string;
  /** How to put it right, such as "Move the left guard back 3 mm". */
  readonly remedy?: string;
  /** Where one move of the offender is the remedy. */
  readonly move?: { readonly way: string; readonly mm: number };
};

/** A choice open to the passer, and the teammates it is open with. */
export type Offer = { readonly kind: 'shovel-pass' | 'pitch' | 'handoff'; readonly bases: readonly string[] };

/** Where a player stood when the play ended. */
export type Standing = {
  readonly side: Side;
  readonly name: string;
  readonly frontYard: number;
  readonly y: number;
  readonly lineman?: boolean;
  readonly engaged?: boolean;
  readonly fallen?: boolean;
  /** It was out of bounds at some time in the play. */
  readonly wasOut?: boolean;
  readonly gapToHolderMm?: number;
};

export type Judgement = {
  readonly ruling: Ruling;
  readonly receivers?: Readonly<Record<string, ReceiverStatus>>;
  readonly fouls: readonly Foul[];
  /** What could not be measured finely enough to call a foul, and short sides: "check it". */
  readonly notices?: readonly Foul[];
  /** Fouls during the play. Each names the lineman, then the targets to whom a throw would be a foul. */
  readonly flags?: readonly Foul[];
  readonly offers?: readonly Offer[];
  readonly roles?: Readonly<Record<string, Role>>;
  /** What the rest of the down needs to know. */
  readonly ending?: {
    /** The holder's greatest front. */
    readonly furthestYard?: number;
    /** Where the next snap goes across the field. */
    readonly ballY?: number;
    readonly players?: Readonly<Record<string, Standing>>;
    readonly throws?: Throws;
  };
};

/** What a camera's place keeps it from seeing. */
export type SightLimits = {
  /** Only where the picture leaves out some of the field. */
  readonly visibleArea?: VisibleArea;
  /** The camera is so far from overhead that figures hide the bases: spots can be given, but contact cannot be judged. */
  readonly tooLowForContact?: boolean;
  /** Nobody has measured the board or a base, so millimeters go by a base of the usual length. */
  readonly scaleIsGuessed?: boolean;
};

export const sightLimitsOf = ({ visibleArea, tooLowForContact, scaleIsGuessed }: SightLimits): SightLimits => ({
  ...(visibleArea && { visibleArea }),
  ...(tooLowForContact && { tooLowForContact }),
  ...(scaleIsGuessed && { scaleIsGuessed }),
});

/** Everything but the frames that judging a play needs. */
export type PlayScene = SightLimits & {
  readonly board: Board;
  readonly base: BaseShape;
  /** Outlines of players whose own differs from `base`. */
  readonly shapes?: Readonly<Record<string, BaseShape>>;
  readonly play: Play;
  /** Why the frames end before the board stopped, as a sentence for a coach: the camera was lost, say. */
  readonly cutOff?: string;
};

/** The outlines of the bases. */
export type Outlines = Pick<PlayScene, 'base' | 'shapes'>;

/** Judges one run of the board as its frames arrive, at a cost a frame that does not grow with the play. */
export type PlayJudge = {
  /** Takes the next frame. Returns the ruling so far once something has ended the play; later frames may change it. */
  see(frame: Frame): Ruling | undefined;
  /** The judgment, taking the latest frame as the last. */
  finish(): Judgement;
};
