import type { Attack, FieldPlace, Play, ReceiverStatus, Side, Target } from './play';
import type { TeamIndex } from './prompts';

/** What hands may do while the board is stopped; `policeHands` checks it. */
export type HandsAllowed = {
  readonly rule: string;
  /** Changes when a new stoppage begins: take a fresh "before" frame then. */
  readonly stoppage: string;
  readonly holderId?: string;
} & Readonly<Record<Side, SideAllowed>>;

type SideAllowed = {
  /** `pivot` turns a player in place; `adjust` may also lift and replace it. */
  readonly may: 'nothing' | 'pivot' | 'adjust';
  readonly who?: 'holder' | 'non-linemen' | 'all';
  /** `as-offense`: as many as the offense moved. */
  readonly most?: number | 'as-offense';
  /** The holder may be moved whatever else holds. */
  readonly holderFree?: boolean;
  /** The holder gives way to the passing figure, on its mark or up to this many yards straight behind it. */
  readonly passerBackYards?: number;
  /** The quarterback may be shifted or swapped, which counts as one of `most`. */
  readonly quarterbackShifts?: boolean;
};

export type Drive = {
  readonly team: TeamIndex;
  readonly attack: Attack;
  readonly startYard: number;
  readonly plays: readonly { readonly fromYard: number; readonly toYard: number; readonly kind: string }[];
  readonly yards: number;
  /** Such as "Touchdown"; absent while the drive goes on. */
  readonly result?: string;
};

/** Yards run from 0 at the left goal line to 100 at the right. */
export type FieldDiagram = {
  readonly surface: 'field';
  /** The team that has the `offense` side's bases, and the way it goes. */
  readonly offense: TeamIndex;
  readonly attack: Attack;
  readonly scrimmageYard?: number;
  readonly firstDownYard?: number;
  /** Where to set the ball; `y` is millimeters from the middle of the field. */
  readonly ball?: { readonly yard: number; readonly y?: number };
  /** Present while teams line up: send it to the referee's `line-up`, and to `checkFormation`. */
  readonly lineUp?: Omit<Play, 'holder' | 'call'> & Partial<Pick<Play, 'holder' | 'call'>>;
  readonly hands?: HandsAllowed;
  readonly holderId?: string;
  readonly receivers?: Readonly<Record<string, ReceiverStatus>>;
  /** During a pass by sticks. The target goes on a ring around the throw's end, and `holderId` is the receiver. */
  readonly sticks?: {
    readonly throw?: { readonly from: FieldPlace; readonly to: FieldPlace };
    readonly ringMm?: number;
    readonly target?: Target;
  };
  readonly drives: readonly Drive[];
};
