import type { TableView } from '../../../engine/table/table-view';

export const TIPS = {
  toss: 'Start with the toss. The yellow button is always the next step.',
  'line-up': 'Set the ball on its mark, and line up. Move any player who is ringed, then call the play.',
  snap: 'Take your hands away, and switch the board on.',
  live: 'Switch off at the whistle, or when you are ready to throw.',
  stoppage: 'The down is not over yet. With the board off, take the next step.',
  call: 'That is the call, and the ball is spotted. If it looks wrong, change it or undo it. Enjoy the game!',
} as const;

/** Where a game's first down stands. `hasRun` says that a run of the board is in its log. */
export function tipAt({ game: { diagram, prompts }, board }: TableView, hasRun: boolean): keyof typeof TIPS {
  const isLiningUp = diagram.surface === 'field' && diagram.lineUp !== undefined;
  if (hasRun && isLiningUp) return 'call';
  if (prompts.some(({ kind, next }) => kind === 'watch' && next)) return board?.watch === 'live' ? 'live' : 'snap';
  if (hasRun) return 'stoppage';
  return isLiningUp ? 'line-up' : 'toss';
}
