import { standingEntries } from '../game/fold';
import type { Game } from '../game/game';
import type { GameView, Line } from '../game/view';
import { heldState } from './held-state';
import type { Telecast, TelecastCall } from './telecast';

type Story = { readonly line: Line; readonly entryId: number };

/** The call that was last made or ruled on, which after a review may be an old one. */
function latestStory({ log }: Game, { playByPlay, underReview }: GameView): Story | undefined {
  const lines = new Map(playByPlay.map((line) => [line.id, line]));
  for (const entry of standingEntries(log.entries).reverse()) {
    const line = lines.get('target' in entry ? entry.target : entry.id);
    if (!line || (underReview && line.id !== underReview.id)) continue;
    if ('target' in entry || (line.headline && line.status === 'stands')) return { line, entryId: entry.id };
  }
  return undefined;
}

/** Entered after a step that follows it in the game: it is the new ending of an earlier play. */
function isLate({ id }: Line, { fold: { steps } }: Game): boolean {
  const index = steps.findLastIndex(({ entry }) => entry.id === id);
  return steps.slice(index + 1).some(({ entry }) => entry.id < id);
}

export function callStatusOf(line: Line, game: Game): TelecastCall['status'] {
  if (line.id === game.fold.underReview) return 'under-review';
  if (line.review) return line.review.verdict === 'stands' ? 'stands' : 'overturned';
  if (isLate(line, game)) return 'overturned';
  return line.doubt ? 'too-close' : 'called';
}

function callOf(line: Line, game: Game): TelecastCall {
  const { id, headline = '', text, team, ending, doubt } = line;
  if (heldState(game)) return { id, headline: '', text: 'An earlier play is being corrected.', status: 'under-review' };
  if (line.status === 'struck') return { id, headline: 'Waved off', text, team, status: 'overturned' };
  return { id, headline, text, team, spotYard: ending?.spotYard, status: callStatusOf(line, game), doubt };
}

export function callInTheNews(game: Game, view: GameView): Pick<Telecast, 'call' | 'news'> {
  const story = latestStory(game, view);
  if (!story) return {};
  // An entry's id is its place in the log, so these are the entries since.
  const isRecalled = game.log.entries.slice(story.entryId).some(({ type }) => type === 'undo');
  return { call: callOf(story.line, game), news: isRecalled ? null : story.entryId };
}
