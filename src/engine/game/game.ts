import { faultInOptions, wavedOff, withDefaults, type Rulebook } from '../../rules/core';
import { loadRulebook } from '../../rules/rulebooks';
import { byChance, checkAnswer } from './answers';
import { creditsOf } from './credits';
import { advance, foldLog, standingEntries, stateOf, type Fold, type Refusal } from './fold';
import {
  GAME_FORMAT,
  GAME_VERSION,
  RULING_VERSION,
  type Entry,
  type EntryBody,
  type GameCommand,
  type GameHeader,
  type GameLog,
} from './log';
import { checkNaming, CREDIT_PROMPT, isNaming } from './naming';

/** A game in play. It never changes: `execute` returns the next one. */
export type Game = { readonly book: Rulebook; readonly log: GameLog; readonly fold: Fold };

/** Time in milliseconds since 1970, and chance from 0 up to 1. */
export type World = { readonly now: number; readonly random: () => number };

export async function openGame(log: GameLog): Promise<Game> {
  const book = await loadRulebook(log.rulebook);
  const fault = faultInOptions(book.houseRules, log.options);
  if (fault) throw new Error(fault);
  return { book, log, fold: foldLog(book, log) };
}

export async function newGame(header: Omit<GameHeader, 'format' | 'version'>): Promise<Game> {
  // Defaults are written down, so that a later change of default cannot alter a saved game.
  const options = withDefaults((await loadRulebook(header.rulebook)).houseRules, header.options);
  return openGame({ format: GAME_FORMAT, version: GAME_VERSION, ...header, options, entries: [] });
}

function namingFor(game: Game, command: Extract<GameCommand, { type: 'answer' }>): EntryBody | Refusal {
  const checked = checkNaming(game.log.teams, command);
  if ('refused' in checked) return checked;
  const { naming } = checked;
  if (naming.prompt === CREDIT_PROMPT) {
    const { down, part, team } = naming.answer;
    if (!creditsOf(game).some((credit) => credit.down === down && credit.part === part && credit.team === team))
      return { refused: 'That play has changed, and there is no such credit to give.' };
  }
  return { type: 'answer', by: command.by ?? 'coach', ...naming };
}

/** The oldest version that can hold an entry. */
function versionFor(body: EntryBody): GameLog['version'] {
  if (body.type === 'answer' && isNaming(body.prompt)) return GAME_VERSION;
  return 'version' in body ? RULING_VERSION : 1;
}

function entryFor(game: Game, command: GameCommand, world: World): EntryBody | Refusal {
  const { book, log, fold } = game;
  switch (command.type) {
    case 'answer': {
      if (isNaming(command.prompt)) return namingFor(game, command);
      const prompt = book.prompts(stateOf(fold)).find(({ id }) => id === command.prompt);
      if (!prompt) return { refused: 'That is no longer a choice: the game has moved on.' };
      const rolled = command.answer ? undefined : byChance(prompt, world.random);
      const answer = checkAnswer(prompt, command.answer ?? rolled ?? {});
      if (!answer) return { refused: `That is no answer to "${prompt.label}".` };
      const by = rolled ? 'app' : (command.by ?? 'coach');
      return { type: 'answer', by, prompt: prompt.id, answer, evidence: command.evidence };
    }
    case 'overrule': {
      const { target, prompt, answer, later, note } = command;
      return { type: 'overrule', version: RULING_VERSION, target, prompt, answer, later, note };
    }
    case 'wave-off': {
      const { target, later, note } = command;
      const step = fold.steps.findLast(({ entry }) => entry.id === target);
      const answer = step ? wavedOff(step.prompt, step.answer) : null;
      return { type: 'overrule', version: RULING_VERSION, target, answer, later, note };
    }
    case 'review':
      return {
        type: 'review',
        version: RULING_VERSION,
        target: command.target,
        open: command.open,
        note: command.note,
      };
    case 'settle':
      return { type: 'settle', version: RULING_VERSION, keep: command.keep };
    case 'undo': {
      const last = standingEntries(log.entries).at(-1);
      return last ? { type: 'undo', target: last.id } : { refused: 'There is nothing to undo.' };
    }
  }
}

/** Obeys a command by adding exactly one entry to the log. Store `entry`, then show the new game. */
export function execute(game: Game, command: GameCommand, world: World): { game: Game; entry: Entry } | Refusal {
  const { book, log } = game;
  if (command.revision !== undefined && command.revision !== log.entries.length) {
    return { refused: 'The game has moved on since that was sent.' };
  }
  const body = entryFor(game, command, world);
  if ('refused' in body) return body;
  // Through JSON, so that the live game holds exactly what a reload will read.
  const entry: Entry = JSON.parse(JSON.stringify({ id: log.entries.length + 1, at: world.now, ...body }));
  const longer: GameLog = {
    ...log,
    version: versionFor(body) > log.version ? versionFor(body) : log.version,
    entries: [...log.entries, entry],
  };
  const fold = entry.type === 'undo' ? foldLog(book, longer) : advance(book, game.fold, entry);
  return 'refused' in fold ? fold : { game: { book, log: longer, fold }, entry };
}
