import type { Entry } from '../../../engine/game/log';
import type { GameView } from '../../../engine/game/view';
import type { TableView } from '../../../engine/table/table-view';
import { doubtName } from '../../../rules/core';
import { placementIn, scoreWords, sentences } from '../../components/game/wording';

type Part = string | false | undefined;

/** Steps such as naming a carrier are no news, except to those who cannot see the screen. */
function whatHappened(entry: Entry, before: GameView, game: GameView, handsOff: boolean): Part[] {
  const line = game.playByPlay.find(({ id }) => id === ('target' in entry ? entry.target : entry.id));
  switch (entry.type) {
    case 'answer':
      return line?.headline ? [line.doubt && doubtName(line.doubt), line.text] : [handsOff && line?.text];
    case 'overrule':
      return [line?.status === 'struck' ? `Waved off: ${line.text}` : `Changed to: ${line?.text}`];
    case 'review':
      return [`${entry.open ? 'Under review' : 'The call stands'}: ${line?.text}`];
    case 'settle':
      return [entry.keep ? 'What fits is kept' : 'The later entries are dropped'];
    case 'undo':
      return [`Undone: ${before.undo}`];
  }
}

/** What to say of one new entry: what it was, and whatever it changed of the score, the down and the ball's place. */
export function newsOf(entry: Entry, before: GameView, { game, board }: TableView, handsOff: boolean): string {
  const ifChanged = (wordsOf: (view: GameView) => string | undefined): Part =>
    wordsOf(game) !== wordsOf(before) && wordsOf(game);
  const standing = game.scoreboard.result
    ? [game.scoreboard.result.text]
    : [
        handsOff && ifChanged(scoreWords),
        ifChanged(({ scoreboard }) => scoreboard.situation),
        handsOff && ifChanged((view) => placementIn(view, board?.yardMm)),
      ];
  const isCaughtUp = entry.type === 'answer' && before.suspended && !game.suspended;
  return sentences([
    ...whatHappened(entry, before, game, handsOff),
    isCaughtUp && 'The later plays are back',
    ...standing,
  ]);
}
