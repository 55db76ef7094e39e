import type { Cell } from '../../geometry';
import type { Play, Role, Side, Target } from './play';
import type { RunReport } from './report';

export type TeamIndex = 0 | 1;
export type Choice = { readonly id: string; readonly label: string; readonly detail?: string };

/** A player on the board. Without a camera it has no `id`; `name` is what the log calls it, such as "#22". */
export type PickedPlayer = {
  readonly id?: string;
  readonly name?: string;
  readonly frontYard?: number;
  /** Who he is on his team's roster, where the formation told. */
  readonly rosterId?: string;
};

/** Each kind of prompt: what it carries, and what answers it. */
type Kinds = {
  /** A button. */
  action: { ask: object; answer: Record<never, never> };
  choice: { ask: { readonly choices: readonly Choice[] }; answer: { readonly choice: string } };
  number: {
    ask: { readonly least: number; readonly most: number; readonly suggested: number; readonly unit?: string };
    answer: { readonly number: number };
  };
  /** The app flips when the command carries no answer. */
  coin: { ask: object; answer: { readonly face: 'heads' | 'tails' } };
  /** The app rolls when the command carries no answer. */
  dice: { ask: { readonly count: number; readonly sides: number }; answer: { readonly dice: readonly number[] } };
  /** A tap on a player. With no camera, answer `{ player: {} }` at once. */
  player: {
    ask: {
      readonly side: Side;
      /** The only ids that may be picked, where the camera has narrowed them. */
      readonly among?: readonly string[];
      /** The player with this role is the likely answer: offer it first. */
      readonly likelyRole?: Role;
      /** The answer follows from the formation, so a screen that sees `likelyRole` need not ask. */
      readonly obvious?: boolean;
    };
    answer: { readonly player: PickedPlayer };
  };
  /** A place on the field. Yards run from 0 at the left goal line to 100 at the right; `y` is in millimeters. */
  spot: {
    ask: { readonly least: number; readonly most: number; readonly suggested: number };
    /** `found` is of a marker that the camera has seen there. */
    answer: { readonly yard: number; readonly y?: number; readonly found?: Pick<Target, 'radiusMm' | 'sigmaMm'> };
  };
  /**
   * The board is about to run. Arm the referee with `play` and answer with `reportOf(record)`. By taps, answer
   * `{ report: { kind, spotYard } }` with one of `outcomes`. `play.holder.id` is empty if no camera named the holder.
   */
  watch: {
    ask: {
      readonly play: Play;
      /** `spotYard` is given where the outcome fixes the spot; otherwise ask for it, starting from `suggested`. */
      readonly outcomes: readonly (Choice & { readonly spotYard?: number })[];
      readonly suggested: number;
      /** The board is to be switched off after this long. */
      readonly runSeconds?: number;
    };
    /** `rosterIds` says who the figures were, by their ids, where the formation told. */
    answer: { readonly report: RunReport; readonly rosterIds?: Readonly<Record<string, string>> };
  };
  /** A cell of a grid, out of `cells` where they are given. */
  cell: { ask: { readonly cells?: readonly Cell[] }; answer: { readonly cell: Cell } };
  /** Some of `pieces` are dragged, or seen by the camera to have moved, to other cells. */
  move: {
    ask: { readonly pieces: readonly string[] };
    answer: { readonly moves: readonly { readonly piece: string; readonly cell: Cell; readonly facing?: number }[] };
  };
};

export type PromptKind = keyof Kinds;
export type AnswerTo<Kind extends PromptKind> = Kinds[Kind]['answer'];
export type Answer = AnswerTo<PromptKind>;

type Common = {
  /** Unique among the prompts on offer. */
  readonly id: string;
  /** The words on its button. */
  readonly label: string;
  /** A sentence of help, such as the roll needed and why. */
  readonly detail?: string;
  /** The one obvious next step. */
  readonly next?: boolean;
  /** Seldom needed: belongs in a menu under this title, such as "Flags" or "Clock". */
  readonly menu?: string;
  /** The team that answers it. */
  readonly team?: TeamIndex;
  readonly rule?: string;
  /** It is answered between downs, but belongs to the one that has just ended, as a late flag does. */
  readonly isOnLastDown?: boolean;
};

export type PromptOf<Kind extends PromptKind> = Common & { readonly kind: Kind } & Kinds[Kind]['ask'];

/** Something people or the camera may tell the game now. Plain JSON: screens are drawn from it. */
export type Prompt = { [Kind in PromptKind]: PromptOf<Kind> }[PromptKind];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/**
 * An answered prompt, at a time in milliseconds. The engine has checked the answer against its prompt, so the fields of
 * that prompt's kind are there; the others are not.
 */
export type GameEvent = { readonly prompt: Prompt; readonly answer: Intersection<Answer>; readonly at: number };
