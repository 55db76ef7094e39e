import type { Tournament } from '../../../engine/tournament/tournament';

/** Saves a change, which is made to the stored tournament and may refuse it by throwing. */
export type OnChange = (update: (stored: Tournament) => Tournament) => void;

export type DialogProps = {
  readonly tournament: Tournament;
  readonly onChange: OnChange;
  readonly onClose: () => void;
};
