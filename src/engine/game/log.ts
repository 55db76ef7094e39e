import type { Answer, GameSetup } from '../../rules/core';

export const GAME_FORMAT = 'linejudge-game';
/** That of a new game. An older one keeps its own version, so that older releases read it, until an entry needs more. */
export const GAME_VERSION = 3;
export const RULING_VERSION = 2;

/** `app` flipped the coin or rolled the dice. */
export type Author = 'camera' | 'coach' | 'official' | 'app';

/** What becomes of later downs that an overrule leaves unfit. With neither, they wait for a `settle`. */
export type Later = 'keep' | 'drop';

type Overruling = { readonly target: number; readonly later?: Later; readonly note?: string };

type Ruling =
  /** Gives an earlier entry another answer, to `prompt` if that was the wrong one. `null` strikes it out. */
  | (Overruling & { readonly type: 'overrule'; readonly prompt?: string; readonly answer: Answer | null })
  /** Puts an earlier entry under review, or ends the review with the call standing. */
  | { readonly type: 'review'; readonly target: number; readonly open: boolean; readonly note?: string }
  /** Decides on the entries that an overrule suspended: take up those that fit again, or drop them all. */
  | { readonly type: 'settle'; readonly keep: boolean };

export type EntryBody =
  | {
      readonly type: 'answer';
      readonly by: Author;
      readonly prompt: string;
      readonly answer: Answer;
      /** The host's key to the stored record or video behind a call. */
      readonly evidence?: string;
    }
  /** `version` keeps a ruling inside its own down, and stops the clocks for it. Without it, it is of version 1. */
  | (Ruling & { readonly version?: typeof RULING_VERSION })
  | { readonly type: 'undo'; readonly target: number };

/** `id` counts from 1, and `at` is milliseconds since 1970. */
export type Entry = EntryBody & { readonly id: number; readonly at: number };
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
export type AnswerEntry = EntryOf<'answer'>;

export type GameHeader = GameSetup & {
  readonly format: typeof GAME_FORMAT;
  readonly version: 1 | typeof RULING_VERSION | typeof GAME_VERSION;
  /** Unique across tables, so that merged files never count twice. */
  readonly id: string;
  readonly rulebook: string;
  readonly startedAt: number;
  /** The host's own notes, such as the tournament and fixture. Kept as they are. */
  readonly tags?: Readonly<Record<string, string>>;
};

/** A whole game, as it is stored and exported. Entries are only ever added. */
export type GameLog = GameHeader & { readonly entries: readonly Entry[] };

export type OverruleCommand = Overruling &
  ({ readonly type: 'overrule'; readonly prompt?: string; readonly answer: Answer } | { readonly type: 'wave-off' });

export type GameCommand = (
  | {
      readonly type: 'answer';
      readonly prompt: string;
      /** Left out for a button, and to have the app flip or roll. */
      readonly answer?: Answer;
      readonly by?: Exclude<Author, 'app'>;
      readonly evidence?: string;
    }
  | OverruleCommand
  | Extract<Ruling, { type: 'review' | 'settle' }>
  | { readonly type: 'undo' }
) & {
  /** The view's `revision` when it was sent. If the game has moved on since, the command is refused. */
  readonly revision?: number;
};
