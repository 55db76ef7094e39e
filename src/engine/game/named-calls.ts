import { cached } from '../../geometry';
import { capitalized, rosterLabel, type AnswerTo, type PickedPlayer } from '../../rules/core';
import { byName } from '../../rules/football/game/moves';
import type { Credit, Part } from '../stats/credit';
import { creditsOf } from './credits';
import type { Fold } from './fold';
import type { Game } from './game';
import { PART_NAMES } from './naming';
import type { GameStep } from './step';
import { reportAt, type FootballStep } from './who-played';

const STOPS: readonly Part[] = ['tackler', 'sacker'];
const STOPPED = /^(Tackled|Sacked)(?= (at|in) )/;
const NOBODY = 'an unnamed player';

/** The player who had a part, as he was picked and as the book's words have him. */
function pickFor({ part, entry }: Credit, steps: readonly FootballStep[]): PickedPlayer | undefined {
  const step = steps.find((each) => each.entry.id === entry)!;
  if (STOPS.includes(part) || part === 'kicker' || part === 'passer') return undefined;
  const { player } = step.answer as Partial<AnswerTo<'player'>>;
  if (player || part !== 'interceptor') return player ?? step.before.down.holder;
  const { players, bases: [first = ''] = [] } = reportAt(step) ?? {};
  return { name: players?.[first]?.name };
}

function namedTexts({ log: { teams } }: Game, steps: readonly FootballStep[], credits: Credit[]): [number, string][] {
  const labelOf = ({ team, player }: Credit): string | undefined =>
    teams[team].roster?.players.filter(({ id }) => id === player).map(rosterLabel)[0];
  const renamed = credits
    .filter(({ team }) => teams[team].roster)
    .map((each) => ({ ...pickFor(each, steps), label: labelOf(each) }));

  function named({ entry, text: told }: GameStep): string {
    let text = told;
    for (const { name, rosterId, label } of renamed) {
      // A position stays as it is until somebody is credited.
      if (name && (label || rosterId)) text = text.replace(byName('', { name, rosterId }), () => ` ${label ?? NOBODY}`);
    }
    const earned = credits.filter((credit) => credit.entry === entry.id && credit.player !== undefined);
    const stop = earned.find(({ part }) => STOPS.includes(part));
    const isStopNamed = stop !== undefined && STOPPED.test(text);
    const unsaid = earned.filter((credit) => (credit === stop ? !isStopNamed : !text.includes(labelOf(credit)!)));
    if (isStopNamed) text = text.replace(STOPPED, (verb) => `${verb} by ${labelOf(stop)}`);
    const parts = unsaid.map((credit) => `${PART_NAMES[credit.part].toLowerCase()} by ${labelOf(credit)}`);
    return parts.length > 0 ? `${capitalized(parts.join(', '))}. ${text}` : text;
  }
  return steps.map((step) => [step.entry.id, named(step)]);
}

const textsByFold = new WeakMap<Fold, Map<number, string>>();

/** The words of each step of a credited down, by entry, with the players who are credited now. */
export const namedCallsOf = (game: Game): ReadonlyMap<number, string> =>
  cached(textsByFold, game.fold, () => {
    const downs = new Map<number | undefined, { credits: Credit[]; steps: FootballStep[] }>();
    for (const credit of creditsOf(game))
      cached(downs, credit.down, () => ({ credits: [], steps: [] })).credits.push(credit);
    for (const step of game.fold.steps) downs.get(step.down)?.steps.push(step as FootballStep);
    return new Map([...downs.values()].flatMap(({ steps, credits }) => namedTexts(game, steps, credits)));
  });
