import { range } from '../../../geometry';
import { action, asking, choose, teamName, type Effect, type GameSetup, type Move, type TeamIndex } from '../../core';
import { named, playerId, playerOf, TEAMS, withPlayer, type Trait } from '../shared';
import { nearestPlace } from './arena';
import { stoppedFor } from './restarts';
import { playing, ROLE_NAMES, type Athlete, type ArenaRole, type State } from './state';

const ROLES: readonly ArenaRole[] = ['goalkeeper', 'runner', 'striker', 'striker', 'substitute', 'substitute'];

export const USUAL_SHEET = {
  attack: 4,
  touchArmour: 10,
  armour: 12,
  speedFt: 30,
  large: false,
  snatchArrows: false,
  combatReflexes: false,
};

const nameOf = (setup: GameSetup, team: TeamIndex, role: ArenaRole, number: number): string =>
  `${setup.teams[team].name} ${ROLE_NAMES[role]} ${number}`;

export const squadOf = (setup: GameSetup, team: TeamIndex): Athlete[] =>
  range(1, 4 + Number(setup.options.substitutes)).map((number) => {
    const role = ROLES[number - 1];
    return {
      id: playerId(team, number),
      team,
      number,
      role,
      name: nameOf(setup, team, role, number),
      status: role === 'substitute' ? 'bench' : 'playing',
      cell: [0, 0],
      captain: role === 'runner',
      ...USUAL_SHEET,
      yellows: 0,
      earlierYellow: false,
      readied: false,
      spell: false,
      triedThisRound: false,
      walkedFt: 0,
      goals: 0,
      throws: 0,
      catches: 0,
      damage: 0,
    };
  });

export const TRAITS: readonly Trait<Athlete>[] = [
  { key: 'attack', label: 'Ranged attack', range: [-5, 30] },
  { key: 'touchArmour', label: 'Touch AC', range: [0, 40] },
  { key: 'armour', label: 'AC', range: [0, 50] },
  { key: 'speedFt', label: 'Speed in feet', range: [5, 120] },
  { key: 'large', label: 'Large' },
  { key: 'snatchArrows', label: 'Snatch Arrows' },
  { key: 'combatReflexes', label: 'Combat Reflexes' },
];

export const noteOf = (player: Athlete): string =>
  [
    `Ranged attack ${player.attack < 0 ? '' : '+'}${player.attack}`,
    `AC ${player.armour}, touch ${player.touchArmour}`,
    player.captain && 'Captain',
    player.readied && 'catch readied',
    player.spell && 'spell running',
  ]
    .filter(Boolean)
    .join(', ');

function withRole(state: State, id: string, role: ArenaRole): State {
  const { team, number } = playerOf(state, id);
  return withPlayer(state, id, { role, name: nameOf(state.setup, team, role, number) });
}

/** After roles change, hands the ball to whoever now takes the restart. */
const restaffed = (state: State): State =>
  state.stage.at === 'restart' ? stoppedFor(state, state.stage.restart) : state;

function withCaptain(state: State, team: TeamIndex): State {
  const onPitch = playing(state, team);
  return withArmband(state, onPitch.find(({ captain }) => captain) ?? onPitch[0]);
}

const withArmband = (state: State, { id, team }: Athlete): State => ({
  ...state,
  players: state.players.map((player) => (player.team === team ? { ...player, captain: player.id === id } : player)),
});

export function substituted(state: State, leaving: Athlete, entering: Athlete, status: Athlete['status']): State {
  const without = withRole(withPlayer(state, leaving.id, { status }), entering.id, leaving.role);
  const cell = nearestPlace(without, entering, leaving.cell, () => true);
  const next = withPlayer(without, entering.id, { status: 'playing', cell });
  const ball = state.ball.holder === leaving.id ? { holder: entering.id } : state.ball;
  return withCaptain({ ...next, ball }, leaving.team);
}

/** Takes a player off with nobody to come on. A Striker fills in as Goalkeeper or Runner; with none left, the team forfeits. */
export function dismissed(state: State, player: Athlete, status: Athlete['status']): Effect<State> {
  const ball = state.ball.holder === player.id ? { cell: player.cell } : state.ball;
  const without = { ...withPlayer(state, player.id, { status }), ball };
  if (player.status !== 'playing') return { state: without, text: '' };
  if (player.role === 'striker') return { state: withCaptain(without, player.team), text: '' };
  const standIn = playing(without, player.team).find(({ role }) => role === 'striker');
  if (!standIn) {
    const text = `${teamName(state, player.team)} cannot field a Goalkeeper and a Runner, and forfeit.`;
    return { state: { ...without, stage: { at: 'over', forfeitedBy: player.team } }, text };
  }
  const next = withCaptain(withRole(without, standIn.id, player.role), player.team);
  return { state: restaffed(next), text: `${standIn.name} takes over as ${ROLE_NAMES[player.role]}.` };
}

export const benchOf = ({ players }: State, team: TeamIndex): Athlete[] =>
  players.filter((player) => player.team === team && player.status === 'bench');

export const enteringOffers = (state: State, leaving: Athlete): Move<State>[] =>
  choose(
    { id: 'comes-on', label: `Who replaces ${leaving.name}?`, next: true, team: leaving.team, rule: 'A-team' },
    benchOf(state, leaving.team),
    named,
    (entering) => ({
      state: substituted({ ...state, pending: undefined }, leaving, entering, 'replaced'),
      text: `${entering.name} replaces ${leaving.name}, who may not return.`,
      headline: 'Substitution',
    }),
  );

export const substitutionOffers = (state: State): Move<State>[] =>
  choose(
    { id: 'substitute', label: 'Allow a substitution', detail: 'Who goes off?', menu: 'Referee', rule: 'A-team' },
    TEAMS.flatMap((team) => (benchOf(state, team).length > 0 ? playing(state, team) : [])),
    named,
    ({ id, name }) => asking(state, { ask: 'substitute', player: id }, `${name} is called off.`),
  );

/** The lines of a sheet that concern the whole team. Roles change only while play is stopped. */
export function dutyOffers(state: State, player: Athlete): Move<State>[] {
  if (player.status !== 'playing') return [];
  const captain = action({ id: 'captain', label: 'Make Captain', rule: 'A-team' }, () => ({
    state: withArmband(state, player),
    text: `${player.name} is Captain.`,
  }));
  const others = playing(state, player.team).filter(({ role }) => role !== player.role && state.stage.at !== 'live');
  const swap = choose({ id: 'swap-roles', label: 'Swap roles with…', rule: 'A-roles' }, others, named, (mate) => ({
    state: restaffed(withRole(withRole(state, player.id, mate.role), mate.id, player.role)),
    text: `${player.name} and ${mate.name} swap roles.`,
  }));
  return player.captain ? swap : [captain, ...swap];
}
