import {
  action,
  other,
  teamName,
  type Effect,
  type Move,
  type PickedPlayer,
  type Play,
  type RunReport,
  type Side,
} from '../../core';
import { atYard, spotAndGain, withTouchdownLength } from '../game/display';
import { coin, following, byName, pick, watch, type RunEnd, type Run } from '../game/moves';
import {
  across,
  advancedTo,
  carryingTeam,
  frontOf,
  GOAL_EDGE_YARDS,
  standingOf,
  tallied,
  teamOf,
  withDown,
  withReport,
  type HandRule,
} from '../game/state';
import { withStationaryNoted } from '../league/stationary';
import { isOutOfStoppages, stoppageIn } from '../league/stoppages';
import { deadBall } from './dead-ball';
import { RULEBOOK, type Flag, type Toepro } from './state';

const RUSH_SECONDS = 1;

const HITS = ['out-of-bounds', 'touchdown', 'fallen', 'fumble', 'broken-tackle', 'safety', 'live'] as const;
const OUTCOMES: Partial<Record<Play['call'], readonly RunEnd[]>> = {
  run: ['tackle', ...HITS.slice(0, 3), 'turn-around', ...HITS.slice(3)],
  pass: ['may-pass', 'no-open-receiver', 'sack', 'must-run', ...HITS],
};

export const PASS_ACTIONS = { may: 'adjust', holderFree: true } as const;
export const HANDS_OFF = { may: 'nothing' } as const;

/** The other side reacts, and the side with the ball does what it is allowed. */
export function reacting(rule: string, side: Side, allowed: HandRule[Side]): HandRule {
  const react = { may: 'adjust' } as const;
  return side === 'offense' ? { rule, offense: allowed, defense: react } : { rule, offense: react, defense: allowed };
}

/** The down goes on as a run by this player. */
export function runOn(state: Toepro, holder: PickedPlayer, side: Side, hands: HandRule): Toepro {
  const returning = side === 'defense';
  const front = frontOf(state, holder);
  const at = front ?? state.down.at;
  const changed = returning !== Boolean(state.down.returning);
  const change = { call: 'run', continues: true, holder, returning, hands, at, furthest: undefined } as const;
  return {
    ...withDown(state, { ...change, ...(changed && { changedHands: true, returnedFrom: front }) }),
    step: 'board',
  };
}

/** At most one formation flag for each side. */
function formationFlags({ fouls = [] }: RunReport): Flag[] {
  return (['offense', 'defense'] as const).flatMap((side) => {
    const kinds = fouls.filter((foul) => foul.side === side).map(({ kind }) => kind);
    return kinds.length === 0 ? [] : { side, kind: kinds.includes('offside') ? 'offside' : kinds[0] };
  });
}

function afterRun(before: Toepro, { report, spot, at }: Run): Effect<Toepro> {
  const { down } = before;

  const isEnforced = before.setup.options.formation === 'enforce' && !down.report && !down.continues;
  const flags = isEnforced ? [...before.flags, ...formationFlags(report)] : before.flags;
  const furthest =
    report.furthestYard === undefined ? undefined : furthestOf(before, across(before, report.furthestYard));
  const state = withDown(withReport({ ...before, flags }, report), { furthest, at: spot });
  const goOn = (step: Toepro['step'], change = {}): Effect<Toepro> => ({
    state: { ...withDown(state, change), step },
    text: '',
  });
  switch (report.kind) {
    case 'live':
      return goOn('board', { continues: true, ...stoppageIn(state, report) });
    case 'may-pass':
    case 'no-open-receiver':
    case 'must-run':
      return goOn('pass');
    case 'kick-away':
      return goOn('kick', { kickedFrom: frontOf(state, down.holder) ?? down.kickedFrom });
    case 'fumble':
      return goOn('fumble', { fumbledByHolder: true });
    case 'broken-tackle':
      return goOn('broken-tackle');
    default:
      return deadBall(state, spot, at, { outOfBounds: report.kind === 'out-of-bounds' });
  }
}

/** A runner keeps the ground that it gained before the board last stopped. */
function furthestOf({ down, setup }: Toepro, spot: number): number {
  if (down.call !== 'run' || setup.options.deadBallSpot !== 'furthest') return spot;
  return (down.returning ? Math.min : Math.max)(spot, down.furthest ?? spot);
}

export function boardMoves(state: Toepro): Move<Toepro>[] {
  const { call, report, returning, continues, at: lastAt = state.ball } = state.down;
  const isLast = isOutOfStoppages(state);
  const watching = {
    next: !isLast,
    rulebook: RULEBOOK,
    outcomes: OUTCOMES[call] ?? (['kick-away'] as const),
    runSeconds: OUTCOMES[call] ? undefined : RUSH_SECONDS,
    play: continues ? {} : { ballY: state.ballY },
    // A spot that a person gave has no furthest line, and stands as given.
    respot: (spot: number, { kind, furthestYard }: RunReport): number =>
      furthestYard === undefined || ['fumble', 'live', 'touchdown'].includes(kind) ? spot : furthestOf(state, spot),
  };
  const board = watch(state, watching, (run) => {
    const isFromScrimmage = !state.tryFor && !state.down.changedHands && !state.down.kick;
    const ending = isFromScrimmage ? withTouchdownLength(state, run) : run.words;
    const words = returning && run.report.kind === 'safety' ? { text: 'Down in the end zone' } : ending;
    return withStationaryNoted(state, run.report, following(words, afterRun(state, run)));
  });
  if (report?.kind !== 'live') return [board];
  const spot = furthestOf(state, lastAt);
  const text = `Declared down ${spotAndGain(state, spot)}`;
  const declare = action(
    {
      id: 'dead-ball',
      label: 'Down here',
      detail: `The coach ends the play ${atYard(state, spot)}`,
      rule: 'P-downs',
      ...(isLast && { next: true, rule: 'G-stoppage' }),
    },
    (at) => following({ text, headline: 'Down' }, deadBall(state, spot, at)),
  );
  return [board, declare];
}

export function brokenTackleMoves(state: Toepro): Move<Toepro>[] {
  const ask = {
    id: 'broken-tackle',
    label: 'Flip for the tackle',
    detail: 'Heads: play on. Tails: a tackle.',
    next: true,
  };
  const spot = state.down.at ?? state.ball;
  return [
    coin({ ...ask, rule: 'P-knock' }, (heads, at): Effect<Toepro> => {
      if (heads)
        return {
          state: { ...withDown(state, { continues: true }), step: 'board' },
          text: 'Heads: the tackle is broken',
          headline: 'Play on',
        };
      return following(
        { text: `Tails: tackled ${atYard(state, spot)}`, headline: 'Tackle' },
        deadBall(state, spot, at),
      );
    }),
  ];
}

/** `playsOn` is given by a coach where no camera saw how the player stood. */
function recovered(before: Toepro, side: Side, player: PickedPlayer, at: number, playsOn: boolean): Effect<Toepro> {
  const { down, tryFor } = before;
  const spot = down.at ?? before.ball;
  const standing = standingOf(before, player);
  const front = frontOf(before, player);
  const kept = teamOf(before, side) === carryingTeam(before);
  const booked = kept || tryFor || down.changedHands || down.kick ? before : advancedTo(before, spot);
  const state =
    kept || tryFor || (down.kick && !down.changedHands)
      ? before
      : tallied(booked, 'fumble-lost', { team: carryingTeam(before) });
  const words = {
    text: `Recovered by ${teamName(state, teamOf(state, side))}${byName(',', player)}`,
    headline: kept ? 'Recovered' : 'Turnover',
  };
  const next = runOn(state, player, side, reacting('P-fumble', side, HANDS_OFF));
  const ahead = (yard: number): number => (side === 'offense' ? yard : 100 - yard);
  if (front !== undefined && ahead(front) >= 100 - GOAL_EDGE_YARDS)
    return following(words, deadBall(next, ahead(100), at));
  const free = standing && front !== undefined ? (kept ? ahead(front) < ahead(spot) : !standing.engaged) : playsOn;
  return free
    ? { ...words, state: next }
    : following(words, deadBall(withDown(next, { returnedFrom: spot }), spot, at));
}

export function fumbleMoves(state: Toepro): Move<Toepro>[] {
  const detail = `Heads: ${teamName(state, state.offense)}. Tails: ${teamName(state, other(state.offense))}.`;
  return [
    coin(
      { id: 'fumble', label: 'Flip for the ball', detail, next: true, rule: 'P-fumble' },
      (heads, at): Effect<Toepro> => {
        const [side, face] = heads ? (['offense', 'Heads'] as const) : (['defense', 'Tails'] as const);
        const [nearest] = Object.entries((state.down.fumbledByHolder && state.down.report?.players) || {})
          .filter(([, player]) => player.side === side && player.gapToHolderMm !== undefined)
          .sort(([, a], [, b]) => (a.gapToHolderMm ?? 0) - (b.gapToHolderMm ?? 0));
        if (nearest) return following({ text: face }, recovered(state, side, { id: nearest[0] }, at, true));
        const text = `${face}: ${teamName(state, teamOf(state, side))} recover`;
        return { state: { ...withDown(state, { recovering: side }), step: 'recovery' }, text, headline: 'Fumble' };
      },
    ),
  ];
}

/** The coin has chosen a side, and no camera can name its nearest player. */
export function recoveryMoves(state: Toepro): Move<Toepro>[] {
  const { recovering: side = 'offense' } = state.down;
  const kept = teamOf(state, side) === carryingTeam(state);
  const [free, stuck] = kept ? ['behind the ball', 'ahead of the ball'] : ['free', 'blocked'];
  return [
    pick(
      {
        id: 'plays-on',
        label: 'Plays on',
        detail: `The nearest player is ${free}`,
        side,
        next: true,
        rule: 'P-fumble',
      },
      (player, at) => recovered(state, side, player, at, true),
    ),
    action(
      { id: 'dead-ball', label: 'Dead at the spot', detail: `The nearest player is ${stuck}`, rule: 'P-fumble' },
      (at) => recovered(state, side, {}, at, false),
    ),
  ];
}
