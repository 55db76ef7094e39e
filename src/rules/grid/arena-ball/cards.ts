import { asking, choose, type Effect, type Move, type Rulebook } from '../../core';
import { named, playerId, playerOf, sheetAnswers, withPlayer } from '../shared';
import { benchOf, dismissed, substituted, TRAITS, USUAL_SHEET } from './squad';
import type { Athlete, State } from './state';

const YELLOW: Readonly<Record<string, string>> = {
  unsporting: 'Unsporting conduct',
  persistent: 'Breaking the rules again and again',
  evasion: 'Getting round the rules',
  spell: 'An illegal spell',
  damage: 'Accidental or attempted damage to the arena or ball',
  harm: 'Doing real harm',
  gear: 'Unsafe gear',
  feigning: 'Feigning injury',
  stalling: 'Stalling',
  talking: 'Addressing the referee without being Captain',
  defiance: 'Defying the referee',
  fallen: 'Hitting the fallen, except with the gloves',
  dirty: 'Dirty fighting',
  'in-goal': 'Entering a goal',
};

const RED: Readonly<Record<string, string>> = {
  serious: 'Serious foul play',
  wrecking: 'Deliberate damage to the arena or ball',
  racism: 'Racism',
  spitting: 'Spitting',
  disabling: 'A foul that disables an opponent',
  denial: 'A foul that denies a sure goal',
};

const isInSquad = ({ status }: Athlete): boolean => status !== 'sent-off' && status !== 'banned';
export const missesNextMatch = ({ status, yellows, earlierYellow }: Athlete): boolean =>
  status === 'sent-off' || (yellows > 0 && earlierYellow);

export function booked(state: State, id: string, red: boolean, reason: string): Effect<State> {
  const before = playerOf(state, id);
  const player = { ...before, yellows: before.yellows + (red ? 0 : 1) };
  const next = withPlayer(state, id, player);
  const why = (red ? RED : YELLOW)[reason];
  if (!red && player.yellows < 2) {
    const ban = player.earlierYellow ? ' With the yellow from an earlier match, that is a one-match ban.' : '';
    return {
      state: next,
      text: `Yellow card for ${player.name}. ${why}.${ban}`,
      headline: 'Yellow card',
      rule: 'A-cards',
    };
  }
  const off = dismissed(next, player, 'sent-off');
  const text = `${red ? 'Red card' : 'A second yellow card'} for ${player.name}. ${why}. Off, and banned for a match. ${off.text}`;
  return { state: off.state, text: text.trim(), headline: 'Red card', rule: 'A-cards' };
}

export const cardOffers = (state: State): Move<State>[] =>
  [false, true].flatMap((red) =>
    choose(
      {
        id: red ? 'red-card' : 'yellow-card',
        label: red ? 'Red card' : 'Yellow card',
        menu: 'Referee',
        rule: 'A-cards',
      },
      state.players.filter(isInSquad),
      named,
      ({ id, name }) => asking(state, { ask: 'card', player: id, red }, `The referee calls ${name} over.`),
    ),
  );

export const reasonOffers = (state: State, id: string, red: boolean): Move<State>[] =>
  choose(
    { id: 'reason', label: 'What is the card for?', next: true, rule: 'A-cards' },
    Object.entries(red ? RED : YELLOW),
    ([reason, label]) => ({ id: reason, label }),
    ([reason]) => booked({ ...state, pending: undefined }, id, red, reason),
  );

function banned(before: State, player: Athlete): Effect<State> {
  const state = withPlayer(before, player.id, { yellows: 0, earlierYellow: false });
  const [cover] = benchOf(state, player.team);
  const next =
    cover && player.status === 'playing'
      ? { state: substituted(state, player, cover, 'banned'), text: `${cover.name} plays instead.` }
      : dismissed(state, player, 'banned');
  return { state: next.state, text: `${player.name} sits out a ban. ${next.text}`.trim(), headline: 'Banned' };
}

/** Bans and cards from earlier matches, entered before the toss. */
export function recordOffers(state: State): Move<State>[] {
  const heading = { menu: 'Earlier matches', rule: 'A-cards' };
  const squad = state.players.filter(isInSquad);
  return [
    ...choose({ ...heading, id: 'ban', label: 'A player is banned' }, squad, named, (player) => banned(state, player)),
    ...choose(
      { ...heading, id: 'earlier-yellow', label: 'A player carries a yellow card' },
      squad.filter(({ earlierYellow }) => !earlierYellow),
      named,
      ({ id, name }) => ({
        state: withPlayer(state, id, { earlierYellow: true }),
        text: `${name} carries a yellow card from an earlier match.`,
      }),
    ),
  ];
}

/** A ban clears a player's cards, and a single yellow carries over. */
export const carryOver: NonNullable<Rulebook<State>['carryOver']> = (state, team, teamNext) => {
  const squad = state.players.filter((player) => player.team === team);
  const cards = squad
    .filter((player) => missesNextMatch(player) || player.yellows > 0 || player.earlierYellow)
    .map((player) => ({
      prompt: missesNextMatch(player) ? 'ban' : 'earlier-yellow',
      answer: { choice: playerId(teamNext, player.number) },
    }));
  return [...sheetAnswers(squad, TRAITS, USUAL_SHEET, teamNext), ...cards];
};
