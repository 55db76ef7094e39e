import { teamName, type Description, type RunReport } from '../../core';
import { teamOf, type Football } from '../game/state';

/** Adds to a call that a side may have too many stationary players. A base can also stall, so it is never a flag. */
export function withStationaryNoted<Said extends Description>(
  state: Football,
  { flags = [] }: RunReport,
  said: Said,
): Said {
  const notes = flags
    .filter(({ kind }) => kind === 'too-many-stationary')
    .map(({ side = 'offense', bases }) => `${bases.length} ${teamName(state, teamOf(state, side))} never moved`);
  if (notes.length === 0) return said;
  const most = Number(state.setup.options.stationary);
  return { ...said, text: `${said.text}. Check: ${notes.join(' and ')}, and ${most || 'none'} may be stationary` };
}
