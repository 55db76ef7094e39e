import {
  action,
  after,
  choose,
  offer,
  other,
  teamName,
  type Effect,
  type GameSetup,
  type Move,
  type TeamIndex,
} from '../../core';
import { named, openSheetOffers, playerOf, sheetOffers, TEAMS, withPlayer } from '../shared';
import { arenaOf, obstacleTo, reaches } from './arena';
import { cardOffers, reasonOffers, recordOffers } from './cards';
import { catchOffer, damageOffer, interceptionOffers, mayHandle, scatterOffer, throwOffer } from './flight';
import { moveOffer } from './movement';
import { foulOffers, refereeOffers } from './referee';
import { arranged, lineUpOffers, RULE_OF, stoppedFor } from './restarts';
import { goalChoiceOffers, openShootOut, throwerOffers, withLeft } from './shoot-out';
import { dutyOffers, enteringOffers, noteOf, squadOf, substitutionOffers, TRAITS } from './squad';
import { ballCell, heldBy, holderOf, playing, withEveryone, type Pending, type Restart, type State } from './state';
import { holderOffers, shotOffers } from './throws';

const VISITORS: TeamIndex = 1;

export function start(setup: GameSetup): State {
  const state: State = {
    setup,
    ground: arenaOf(Number(setup.options.greaseColumns), 0),
    players: TEAMS.flatMap((team) => squadOf(setup, team)),
    stage: { at: 'call' },
    left: 0,
    starter: 0,
    period: 1,
    round: 1,
    rounds: Number(setup.options.periodRounds),
    score: [0, 0],
    ball: { cell: [11, 2] },
    lastTeam: 0,
  };
  return arranged(state, { kind: 'start', team: 0 });
}

function startPeriod(state: State, period: number, left: TeamIndex, starter: TeamIndex): State {
  const restart: Restart = { kind: 'start', team: starter };
  const next = {
    ...withLeft(state, left),
    period,
    starter,
    round: 1,
    rounds: Number(state.setup.options.periodRounds),
  };
  return stoppedFor(left === state.left ? next : arranged(next, restart), restart);
}

function endRound(before: State, at: number): Effect<State> {
  const state = withEveryone(before, { triedThisRound: false, walkedFt: 0 });
  if (state.round < state.rounds)
    return { state: { ...state, round: state.round + 1 }, text: `Round ${state.round + 1} begins.` };
  const ended = withEveryone(state, { spell: false, readied: false });
  const text = `The period ends at ${state.score.join('–')}.${state.players.some(({ spell }) => spell) ? ' Every spell is ended.' : ''}`;
  if (state.period === 1)
    return { state: { ...ended, stage: { at: 'interval', since: at } }, text, headline: 'Half time' };
  if (state.score[0] === state.score[1] && (state.setup.needsWinner || state.setup.options.draws === 'shoot-out')) {
    return { state: openShootOut(ended), text, headline: 'Shoot-out', rule: 'A-shootout' };
  }
  return { state: { ...ended, stage: { at: 'over' } }, text, headline: 'Full time' };
}

function liveOffers(state: State): Move<State>[] {
  const holder = holderOf(state);
  const able = playing(state).filter((player) => mayHandle(state, player));
  const pickUp = choose(
    { id: 'pick-up', label: 'Pick the ball up', detail: 'A move action', rule: 'A-roles' },
    holder ? [] : able.filter((player) => reaches(state, player, ballCell(state))),
    named,
    (player) => ({ state: heldBy(state, player), text: `${player.name} picks the ball up.` }),
  );
  const ready = choose(
    { id: 'ready', label: 'Ready a catch', menu: 'Other actions', rule: 'A-catch' },
    able.filter((player) => player !== holder && !player.readied),
    named,
    ({ id, name }) => ({ state: withPlayer(state, id, { readied: true }), text: `${name} readies a catch.` }),
  );
  return [
    action({ id: 'end-round', label: `End round ${state.round}`, next: true, rule: 'A-time' }, (at) =>
      endRound(state, at),
    ),
    ...(holder ? holderOffers(state, holder) : pickUp),
    ...ready,
    ...refereeOffers(state),
  ];
}

function restartOffers(state: State, restart: Restart): Move<State>[] {
  return lineUpOffers(state, restart, (next) => {
    if (restart.kind === 'penalty') return shotOffers(state, holderOf(state)!, { penalty: true, next });
    const label = next ? 'Whistle: play' : 'Play as they stand';
    return [
      action({ id: 'play', label, next, rule: RULE_OF[restart.kind] }, () => ({
        state: { ...state, stage: { at: 'live' } },
        text: 'The whistle goes.',
      })),
    ];
  });
}

function stageOffers(state: State): Move<State>[] {
  const { stage } = state;
  const toss = { next: true, rule: 'A-time' };
  switch (stage.at) {
    case 'call':
      return [
        ...choose(
          {
            ...toss,
            id: 'call',
            label: 'Call the toss',
            detail: 'The visiting captain calls; on neutral ground, the one with the smaller fangs.',
          },
          TEAMS.toReversed().flatMap((team) => (['heads', 'tails'] as const).map((called) => ({ team, called }))),
          ({ team, called }) => ({
            id: `${team === VISITORS ? 'visitors' : 'hosts'}-${called}`,
            label: `${teamName(state, team)} call ${called}`,
          }),
          (call) => ({
            state: { ...state, stage: { at: 'toss' as const, ...call } },
            text: `${teamName(state, call.team)} call ${call.called}.`,
          }),
        ),
        ...recordOffers(state),
      ];
    case 'toss':
      return [
        offer('coin', { ...toss, id: 'toss', label: 'Toss the coin' }, ({ face }) => {
          const team = face === stage.called ? stage.team : other(stage.team);
          return {
            state: { ...state, stage: { at: 'pick-goal', team } },
            text: `It is ${face}: ${teamName(state, team)} win the toss.`,
            headline: 'Toss',
          };
        }),
      ];
    case 'pick-goal':
      return choose(
        { ...toss, id: 'pick-goal', label: `Which goal do ${teamName(state, stage.team)} defend?`, team: stage.team },
        ['left', 'right'],
        (id) => ({ id, label: `The ${id} goal` }),
        (end) => ({
          state: startPeriod(state, 1, end === 'left' ? stage.team : other(stage.team), other(stage.team)),
          text: `${teamName(state, stage.team)} defend the ${end} goal, and ${teamName(state, other(stage.team))} start.`,
        }),
      );
    case 'interval':
      return [
        action({ ...toss, id: 'second-period', label: 'Start the second period' }, () => {
          const next = startPeriod(state, 2, other(state.left), other(state.starter));
          return after('The teams change ends.', { state: next, text: `${teamName(state, next.starter)} start.` });
        }),
      ];
    case 'restart':
      return restartOffers(state, stage.restart);
    default:
      return liveOffers(state);
  }
}

function pendingOffers(state: State, pending: Pending): Move<State>[] {
  switch (pending.ask) {
    case 'throw':
      return [throwOffer(state, pending.thrown)];
    case 'interception':
      return interceptionOffers(state, pending.flight);
    case 'catch':
      return [catchOffer(state, pending.tries)];
    case 'scatter':
      return [scatterOffer(state, pending.cell)];
    case 'damage':
      return [damageOffer(state, playerOf(state, pending.player))];
    case 'foul':
      return foulOffers(state, pending.foul);
    case 'card':
      return reasonOffers(state, pending.player, pending.red);
    case 'substitute':
      return enteringOffers(state, playerOf(state, pending.player));
  }
}

export function offersOf(state: State): Move<State>[] {
  const { stage, pending, editing, shootOut } = state;
  if (stage.at === 'over') return [];
  if (pending) return pendingOffers(state, pending);
  if (editing) {
    const hasNoRoom = (changed: State): string | undefined => {
      const player = playerOf(changed, editing);
      return player.status === 'playing' ? obstacleTo(changed, player) : undefined;
    };
    return [...sheetOffers(state, TRAITS, hasNoRoom), ...dutyOffers(state, playerOf(state, editing))];
  }
  if (stage.at === 'choose-goal') return goalChoiceOffers(state);
  if (stage.at === 'name-throwers') return throwerOffers(state);
  if (shootOut) return shotOffers(state, holderOf(state)!, { penalty: true, next: true });
  const isStoppage = stage.at === 'restart' || stage.at === 'interval';
  return [
    ...stageOffers(state),
    moveOffer(state),
    ...cardOffers(state),
    ...(isStoppage ? substitutionOffers(state) : []),
    ...openSheetOffers(
      state,
      state.players.filter(({ status }) => status === 'playing' || status === 'bench'),
      noteOf,
    ),
  ];
}
