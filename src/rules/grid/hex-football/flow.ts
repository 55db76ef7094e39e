import { facingOf, headingBetween, range, sameCell } from '../../../geometry';
import { action, after, offer, teamName, type Applied, type Effect, type GameSetup, type Move } from '../../core';
import {
  movesInWords,
  openSheetOffers,
  playerId,
  playerOf,
  sheetOffers,
  TEAMS,
  withPlayer,
  zoneOf,
  type PieceMove,
  type Trait,
} from '../shared';
import { carried, recoveryOffers } from './ball';
import { contactOffers, shoveOffers, winnerOffers } from './contact';
import { deadIn, firstDown } from './downs';
import { ballHex, groundOf } from './field';
import { linedUp, lineUpOffers } from './line-up';
import {
  accuracyOffer,
  catchOffer,
  flown,
  interceptionOffer,
  passOffers,
  receiverOffers,
  scatterOffer,
  speedOffer,
} from './passing';
import { adjustedDx, carrierOf, freshPlay, withAction, withPlay, type Figure, type Pending, type State } from './state';
import { handoffOffer, lateralCatchOffer, lateralOffer, transferOffers } from './transfers';

export const USUAL_SHEET = { st: 11, dx: 11, dxLoss: 0 };

export const TRAITS: readonly Trait<Figure>[] = [
  { key: 'st', label: 'ST', range: [1, 30] },
  { key: 'dx', label: 'DX', range: [1, 30] },
  { key: 'dxLoss', label: 'DX lost to armor and wounds', range: [0, 15] },
];

export const noteOf = (figure: Figure): string =>
  `ST ${figure.st}, DX ${figure.dx}${figure.dxLoss > 0 ? `, adjusted ${adjustedDx(figure)}` : ''}`;

export function start(setup: GameSetup): State {
  const players = TEAMS.flatMap((team) =>
    range(1, Number(setup.options.playersPerSide)).map((number): Figure => ({
      id: playerId(team, number),
      team,
      number,
      name: `${setup.teams[team].name} ${number}`,
      cell: [0, 0],
      facing: 0,
      ...USUAL_SHEET,
      catches: 0,
      tackles: 0,
      touchdowns: 0,
    })),
  );
  const nothing = { yards: 0, firstDowns: 0, turnovers: 0 };
  const state: State = {
    setup,
    players,
    ground: groundOf(setup.options, 0),
    stage: 'toss',
    offense: 0,
    rightward: 0,
    firstReceiver: 0,
    line: 0,
    lineToGain: 0,
    down: 1,
    isTry: false,
    quarter: 1,
    playsLeft: Number(setup.options.playsPerQuarter),
    score: [0, 0],
    totals: [nothing, nothing],
    ball: { is: 'down', cell: [0, 0], tried: [] },
    play: freshPlay(0),
  };
  return { ...linedUp(firstDown(state, 0)), stage: 'toss' };
}

function moved(state: State, moves: readonly PieceMove[]): Applied<State> {
  if (moves.some(({ cell }) => !zoneOf(state.ground, cell))) return { refused: 'That hex is too far off the field.' };
  if (moves.some(({ facing = 0 }) => facing > 5)) return { refused: 'A hex has six sides to face.' };
  const changesHex = ({ piece, cell }: PieceMove): boolean => !sameCell(cell, playerOf(state, piece).cell);
  const placed = moves.reduce((next, move) => {
    const { cell: from, facing } = playerOf(state, move.piece);
    // Until told otherwise, a running figure faces the way it ran.
    const runs = state.stage === 'live' && changesHex(move);
    return withPlayer(next, move.piece, {
      cell: move.cell,
      facing: move.facing ?? (runs ? facingOf('hex', headingBetween('hex', from, move.cell)) : facing),
    });
  }, state);
  const text = movesInWords(state.ground, state, moves);
  if (state.stage !== 'live') return { state: placed, text };
  const movers = moves.filter(changesHex).map(({ piece }) => piece);
  const carrierMoved = movers.includes(carrierOf(state)?.id ?? '');
  return after(
    text,
    carried(withAction(placed), ({ id }) => carrierMoved || movers.includes(id)),
  );
}

function endTurn(state: State): Effect<State> {
  const { ball, play } = state;
  const next = withPlay(state, { turn: play.turn + 1, quiet: true, stalled: play.quiet });
  const text = `Turn ${play.turn} ends.`;
  if (ball.is === 'flying') return after(text, flown(next, ball.pass));
  return { state: ball.is === 'down' ? { ...next, ball: { ...ball, tried: [] } } : next, text };
}

function liveOffers(state: State): Move<State>[] {
  const { ball, play } = state;
  const carrier = carrierOf(state);
  const recoveries = recoveryOffers(state);
  const isStalled = ball.is !== 'flying' && play.stalled && play.quiet && recoveries.length === 0;
  const whistle = action(
    {
      id: 'whistle',
      label: 'Whistle it dead',
      next: isStalled,
      menu: isStalled ? undefined : 'Other actions',
      rule: 'H-base',
    },
    () => after('The whistle goes.', deadIn(state, ballHex(state), 'Dead ball')),
  );
  const detail = ball.is === 'flying' ? 'The ball then flies' : undefined;
  return [
    ...recoveries,
    action(
      { id: 'end-turn', label: `End turn ${play.turn}`, detail, next: !isStalled && recoveries.length === 0 },
      () => endTurn(state),
    ),
    ...(carrier ? [...transferOffers(state, carrier), ...passOffers(state, carrier)] : []),
    ...contactOffers(state),
    ...(ball.is === 'flying' ? [] : [whistle]),
  ];
}

function pendingOffers(state: State, pending: Pending): Move<State>[] {
  const figure = (id: string): Figure => playerOf(state, id);
  switch (pending.ask) {
    case 'handoff':
      return [handoffOffer(state, pending.transfer)];
    case 'lateral':
      return [lateralOffer(state, pending.transfer)];
    case 'lateral-catch':
      return [lateralCatchOffer(state, figure(pending.catcher), pending.miss)];
    case 'speed':
      return [speedOffer(state, pending.target)];
    case 'accuracy':
      return [accuracyOffer(state, figure(pending.passer))];
    case 'scatter':
      return [scatterOffer(state, figure(pending.passer), pending.miss)];
    case 'receiver':
      return receiverOffers(state, pending.among);
    case 'catch':
      return [catchOffer(state, figure(pending.receiver))];
    case 'interception':
      return [interceptionOffer(state, figure(pending.receiver))];
    case 'shove':
      return shoveOffers(state, figure(pending.winner), figure(pending.loser));
    default:
      return winnerOffers(state, pending.ask, figure(pending.attacker), figure(pending.target));
  }
}

const tossOffer = (state: State): Move<State> =>
  offer(
    'coin',
    {
      id: 'toss',
      label: 'Toss for the ball',
      detail: `Heads ${teamName(state, 0)}, tails ${teamName(state, 1)}`,
      next: true,
      rule: 'H-base',
    },
    ({ face }) => {
      const team = face === 'heads' ? 0 : 1;
      return {
        state: firstDown({ ...state, firstReceiver: team }, team),
        text: `It is ${face}: ${teamName(state, team)} have the ball.`,
        headline: 'Toss',
      };
    },
  );

export function offersOf(state: State): Move<State>[] {
  const { stage, pending, editing, players } = state;
  if (stage === 'over') return [];
  if (pending) return pendingOffers(state, pending);
  if (editing) return sheetOffers(state, TRAITS);
  const pieces = players.map(({ id }) => id);
  return [
    ...(stage === 'toss' ? [tossOffer(state)] : stage === 'live' ? liveOffers(state) : lineUpOffers(state)),
    offer('move', { id: 'move', label: 'Move a figure', menu: 'Other actions', pieces }, ({ moves }) =>
      moved(state, moves),
    ),
    ...openSheetOffers(state, players, noteOf),
  ];
}
