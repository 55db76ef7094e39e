import type { Roster } from '../../../rules/core';

export type RosterProps = {
  readonly roster: Roster;
  /** Changes the roster as it is stored now. Resolves with whether that worked; if not, the screen says why. */
  readonly edit: (edited: (saved: Roster) => Roster) => Promise<boolean>;
};
