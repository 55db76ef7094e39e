import { action, other, teamName, type Effect, type Move, type RunReport } from '../../core';
import { teamOf } from '../game/state';
import { formationNote } from '../shared/words';
import { linedUp, type Tudor } from './series';

const rule = 'G-formation';

/** The book has no penalty for a formation. A foul is noted, and where it is enforced the play may be run again. */
export function withFormationFouls(before: Tudor, { fouls = [] }: RunReport, played: Effect<Tudor>): Effect<Tudor> {
  const { down, setup } = before;
  if (down.fake || down.report || fouls.length === 0 || setup.options.formation === 'off') return played;
  const note = formationNote(fouls.map(({ kind }) => kind));
  if (setup.options.formation !== 'enforce') return { ...played, text: `${played.text}. ${note}` };
  const [offender, alsoOffender] = new Set(fouls.map(({ side = 'offense' }) => teamOf(before, side)));
  const foul = { played, wronged: alsoOffender === undefined ? other(offender) : undefined };
  const state = { ...before, step: 'formation-foul', foul } as const;
  return { state, text: `${note}. If the play stands: ${played.text}`, headline: 'Flag', rule };
}

export const formationFoulInstruction = (state: Tudor): string =>
  state.foul?.wronged === undefined
    ? 'Both teams lined up wrongly.'
    : `${teamName(state, state.foul.wronged)}: take the play, or have it run again.`;

export function formationFoulMoves({ foul, ...state }: Tudor): Move<Tudor>[] {
  const { played, wronged: team } = foul!;
  return [
    action(
      { id: 'run-again', label: 'Run it again', detail: 'The play does not count', next: true, team, rule },
      () => ({
        state: linedUp(state, state.ball),
        text: 'The play is run again',
        headline: 'Run it again',
      }),
    ),
    // The clock may have been stopped or set while the coach thought it over.
    action({ id: 'decline', label: 'The play stands', team, rule }, () =>
      played.state.possessions === state.possessions
        ? { ...played, state: { ...played.state, clock: state.clock } }
        : played,
    ),
  ];
}
