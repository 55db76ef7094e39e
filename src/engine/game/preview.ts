import { counted } from '../../rules/core';
import { stateOf, type Fold } from './fold';
import { execute, type Game } from './game';
import type { GameCommand } from './log';
import { quoted, suspensionOf } from './on-hold';
import { beginsDown } from './step';

/** What a correction would do. Send it with this `revision`, so that nothing but what was shown can happen. */
export type Preview = { readonly revision: number; readonly changes: readonly string[] };

export type Previewer = (command: GameCommand) => Promise<Preview>;

type Change = string | false | undefined;

const MOST_REWORDED = 3;

function changesOfLines(before: Fold, after: Fold): Change[] {
  const texts = new Map([...before.steps, ...before.suspended].map(({ entry, text }) => [entry.id, text]));
  const reworded = after.steps.filter(({ entry, text }) => (texts.get(entry.id) ?? text) !== text);
  const struck = after.struck.slice(before.struck.length);
  const waited = new Set(before.suspended.map(({ entry }) => entry.id));
  const playsBack = after.steps.filter((step) => beginsDown(step) && waited.has(step.entry.id)).length;
  return [
    ...reworded.slice(0, MOST_REWORDED).map(({ entry, text }) => `"${texts.get(entry.id)}" becomes "${text}".`),
    reworded.length > MOST_REWORDED && `So with ${counted(reworded.length - MOST_REWORDED, 'more call')}.`,
    struck.length > 0 && `Struck out: ${quoted(struck)}.`,
    playsBack > 0 && `Back in the game: ${counted(playsBack, 'play')} on hold.`,
  ];
}

function changesOfStanding(before: Game, after: Game): Change[] {
  const [was, is] = [before, after].map(({ book, fold }) => book.scoreboard(stateOf(fold)));
  const waiting = suspensionOf(after);
  if (waiting) return [`The game goes back to: ${is.situation}.`, waiting.question];
  const [oldScore, newScore] = [was, is].map(({ score }) => score.join('–'));
  return [
    oldScore !== newScore && `The score goes from ${oldScore} to ${newScore}.`,
    is.result?.text !== was.result?.text && (is.result ? `Final: ${is.result.text}.` : 'The game is no longer over.'),
    !is.result && is.situation !== was.situation && `Next: ${is.situation}.`,
  ];
}

/** Tries a command on a copy of the game. It throws with the reason if the game would refuse it. */
export function previewOf(game: Game, command: GameCommand, now: number): Preview {
  const done = execute(game, command, { now, random: () => 0 });
  if ('refused' in done) throw new Error(done.refused);
  const changes = [...changesOfLines(game.fold, done.game.fold), ...changesOfStanding(game, done.game)];
  return { revision: game.log.entries.length, changes: changes.filter((change) => typeof change === 'string') };
}
