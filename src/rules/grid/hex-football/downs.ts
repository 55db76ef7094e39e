import { clamp, type Cell } from '../../../geometry';
import { added, after, counted, other, teamName, type Effect, type TeamIndex } from '../../core';
import { resultByScore, withPlayer } from '../shared';
import { hexDepth, groundOf, hexesOf, hexOf, lengthOf, lineInWords, widthOf, yardsOf } from './field';
import { freshPlay, type Figure, type State, type TeamTotals } from './state';

const YARDS_TO_GAIN = 10;
const TRY_YARDS = 2;
export const QUARTERS = 4;
export const ORDINALS = ['1st', '2nd', '3rd', '4th'];

/** Fields differ in length, so the 25 after a kickoff and the 20 after a touchback are scaled. */
const startLine = (state: State): number => Math.round(lengthOf(state) / 4);
export const touchbackLine = (state: State): number => Math.round(lengthOf(state) / 5);

function tallied(state: State, team: TeamIndex, key: keyof TeamTotals, amount: number): State {
  const totals = { ...state.totals[team], [key]: state.totals[team][key] + amount };
  return { ...state, totals: team === 0 ? [totals, state.totals[1]] : [state.totals[0], totals] };
}

/** Sets the ball for the next snap, always with a column of the field on either side of it. */
export function spotted(state: State, wanted: number): State {
  const line = clamp(wanted, 1, lengthOf(state) - 1);
  const cell = hexOf(state, state.offense, line, Math.floor(widthOf(state) / 2));
  return {
    ...state,
    line,
    stage: 'line-up',
    pending: undefined,
    ball: { is: 'down', cell, tried: [] },
    play: freshPlay(state.offense),
  };
}

export function firstDown(state: State, offense: TeamIndex, line = startLine(state)): State {
  const next = spotted({ ...state, offense, down: 1, isTry: false }, line);
  return { ...next, lineToGain: Math.min(lengthOf(state), next.line + hexesOf(state, YARDS_TO_GAIN)) };
}

function nextQuarter(state: State): Effect<State> {
  const { quarter, score, setup } = state;
  if (quarter >= QUARTERS && (score[0] !== score[1] || !setup.needsWinner)) {
    return { state: { ...state, stage: 'over' }, text: `That is the game: ${resultByScore(state, score).text}.` };
  }
  const next = {
    ...state,
    rightward: other(state.rightward),
    ground: groundOf(setup.options, other(state.rightward)),
    quarter: quarter + 1,
    playsLeft: Number(setup.options.playsPerQuarter),
  };
  if (quarter === 2)
    return { state: firstDown(next, other(state.firstReceiver)), text: 'Half time; the teams change ends.' };
  if (quarter === QUARTERS)
    return { state: firstDown(next, state.firstReceiver), text: 'Overtime: the first score wins.' };
  return { state: spotted(next, next.line), text: 'The quarter ends; the teams change ends.' };
}

/** Counts a play off the quarter. A try is not one, and is played even with none left. */
function played(before: State, { state, ...said }: Effect<State>): Effect<State> {
  const next = { ...state, playsLeft: state.playsLeft - (before.isTry ? 0 : 1) };
  const isSuddenDeath = next.quarter > QUARTERS && next.score[0] !== next.score[1];
  if (!isSuddenDeath && (next.playsLeft > 0 || next.isTry)) return { ...said, state: next };
  return { ...said, ...after(said.text, nextQuarter(next)) };
}

export const scored = (state: State, team: TeamIndex, points: number): State => ({
  ...state,
  score: added(state.score, team, points),
});

/** Ends a play that hands the ball to `team`, at a line or else as after a kickoff. */
export const handedOver = (
  before: State,
  { state, ...said }: Effect<State>,
  team: TeamIndex,
  line?: number,
): Effect<State> => played(before, { ...said, state: firstDown(state, team, line) });

function withGain(state: State, line: number): State {
  if (state.isTry || state.play.changedHands)
    return state.play.team === state.offense ? state : tallied(state, state.offense, 'turnovers', 1);
  return tallied(state, state.offense, 'yards', yardsOf(state, line - state.line));
}

export function touchdown(state: State, { id, name, team, touchdowns }: Figure): Effect<State> {
  if (state.isTry) {
    const said = { text: `${name} is in for 2 points.`, headline: 'Two points', rule: 'H-base' };
    return handedOver(state, { ...said, state: scored(state, team, 2) }, other(state.offense));
  }
  const next = scored(withPlayer(withGain(state, lengthOf(state)), id, { touchdowns: touchdowns + 1 }), team, 6);
  const forTry = firstDown(next, team, lengthOf(state) - hexesOf(state, TRY_YARDS));
  return played(state, {
    state: { ...forTry, isTry: true },
    text: `${name} scores a touchdown.`,
    headline: 'Touchdown',
    rule: 'H-base',
  });
}

/** Ends the play with the ball on a line, counted from the goal line of the team that last had it. */
function deadAt(state: State, depth: number, headline: string, rule: string): Effect<State> {
  const { offense, play, down } = state;
  const { team } = play;
  const said = (text: string, next = state, instead = headline): Effect<State> => ({
    state: next,
    text,
    headline: instead,
    rule,
  });
  if (state.isTry) return handedOver(state, said('The try fails.'), other(offense));
  if (depth <= 0 && play.wonInEndZone)
    return handedOver(state, said('Touchback.', withGain(state, 0), 'Touchback'), team, touchbackLine(state));
  if (depth <= 0) {
    const next = scored(withGain(state, 0), other(team), 2);
    return handedOver(state, said(`Safety: 2 points to ${teamName(state, other(team))}.`, next, 'Safety'), other(team));
  }
  const line = Math.min(depth, lengthOf(state) - 1);
  const next = withGain(state, line);
  const where = lineInWords(state, team, line);
  if (play.changedHands)
    return handedOver(state, said(`${teamName(state, team)} have it at ${where}.`, next), team, line);
  const gain = yardsOf(state, line - state.line);
  const result = `${gain === 0 ? 'No gain' : `A ${gain > 0 ? 'gain' : 'loss'} of ${counted(Math.abs(gain), 'yard')}`}, at ${where}.`;
  if (line >= state.lineToGain)
    return handedOver(state, said(`${result} First down.`, tallied(next, team, 'firstDowns', 1)), team, line);
  if (down === ORDINALS.length)
    return handedOver(state, said(`${result} Turnover on downs.`, next), other(team), lengthOf(state) - line);
  return played(state, said(result, spotted({ ...next, down: down + 1 }, line)));
}

export const deadIn = (state: State, cell: Cell, headline: string, rule = 'H-base'): Effect<State> =>
  deadAt(state, hexDepth(state, state.play.team, cell), headline, rule);

export const incomplete = (state: State): Effect<State> =>
  after('Incomplete.', deadAt(state, state.line, 'Incomplete', 'H-catch'));
