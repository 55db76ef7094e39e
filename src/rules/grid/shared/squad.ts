import type { Cell } from '../../../geometry';
import {
  action,
  choose,
  offer,
  other,
  teamName,
  type Answer,
  type AnswerTo,
  type Choice,
  type GameSetup,
  type Ground,
  type HouseRule,
  type Move,
  type Scoreboard,
  type TeamIndex,
} from '../../core';
import { cellName, howFar } from './ground';

export type Member = { readonly id: string; readonly team: TeamIndex; readonly name: string; readonly cell: Cell };

/** What every grid game's state has. `editing` is the player whose sheet is open. */
export type Squads<Player extends Member> = {
  readonly setup: GameSetup;
  readonly players: readonly Player[];
  readonly editing?: string;
};

type PlayerOf<State extends Squads<Member>> = State['players'][number];
export type PieceMove = AnswerTo<'move'>['moves'][number];

export const TEAMS: readonly TeamIndex[] = [0, 1];
export const playerId = (team: TeamIndex, number: number): string => `${'ab'[team]}${number}`;
export const named = ({ id, name }: Member): Choice => ({ id, label: name });

export const playerOf = <State extends Squads<Member>>(state: State, id: string): PlayerOf<State> =>
  state.players.find((player) => player.id === id)!;

export const withPlayer = <State extends Squads<Member>>(
  state: State,
  id: string,
  change: Partial<PlayerOf<State>>,
): State => ({
  ...state,
  players: state.players.map((player) => (player.id === id ? { ...player, ...change } : player)),
});

/** The values of a house rule that is a number. The first is the default. */
export const counts = (...values: number[]): HouseRule['values'] =>
  values.map((value) => ({ value, label: String(value) }));

/** Who moved where and how far. A whole line-up is only counted. */
export function movesInWords(ground: Ground, state: Squads<Member>, moves: readonly PieceMove[]): string {
  if (moves.length > 4) return `${moves.length} players move.`;
  const inWords = ({ piece, cell }: PieceMove): string => {
    const { name, cell: from } = playerOf(state, piece);
    const start = cellName(ground, from);
    const end = cellName(ground, cell);
    return start === end ? `${name} turns.` : `${name} moves ${howFar(ground, from, cell)}, ${start} to ${end}.`;
  };
  return moves.map(inWords).join(' ');
}

export function resultByScore(
  state: Squads<Member>,
  score: readonly [number, number],
): NonNullable<Scoreboard['result']> {
  if (score[0] === score[1]) return { winner: null, text: `A draw, ${score[0]}–${score[1]}` };
  const winner = score[0] > score[1] ? 0 : 1;
  return { winner, text: `${teamName(state, winner)} win ${score[winner]}–${score[other(winner)]}` };
}

/** A line of a player's sheet: a number in a range or, without one, something the player has or lacks. */
export type Trait<Player> = {
  readonly key: keyof Player & string;
  readonly label: string;
  readonly range?: readonly [least: number, most: number];
};

export const openSheetOffers = <State extends Squads<Member>>(
  state: State,
  players: readonly PlayerOf<State>[],
  noteOf: (player: PlayerOf<State>) => string,
): Move<State>[] =>
  TEAMS.flatMap((team) =>
    choose(
      { id: `sheet-${team}`, label: `${teamName(state, team)} players`, menu: 'Player sheets', team },
      players.filter((player) => player.team === team),
      (player) => ({ ...named(player), detail: noteOf(player) }),
      ({ id, name }) => ({ state: { ...state, editing: id }, text: `The sheet of ${name} is opened.` }),
    ),
  );

/** The open sheet's lines. `faultIn` may refuse a change. */
export function sheetOffers<State extends Squads<Member>>(
  state: State,
  traits: readonly Trait<PlayerOf<State>>[],
  faultIn: (changed: State) => string | undefined = () => undefined,
): Move<State>[] {
  const player = playerOf(state, state.editing!);
  const lines = traits.map(({ key, label, range }): Move<State> => {
    const shown = (value: unknown): string => `${label}: ${range ? value : value ? 'yes' : 'no'}`;
    const set = (value: number | boolean): ReturnType<Move<State>['go']> => {
      const changed = withPlayer(state, player.id, { [key]: value } as Partial<PlayerOf<State>>);
      const refused = faultIn(changed);
      return refused ? { refused } : { state: changed, text: `${player.name}, ${shown(value)}.` };
    };
    const heading = { id: `set-${key}`, label: shown(player[key]) };
    if (!range) return action(heading, () => set(!player[key]));
    const [least, most] = range;
    return offer('number', { ...heading, least, most, suggested: player[key] as number }, ({ number }) => set(number));
  });
  const close = action({ id: 'close-sheet', label: 'Done', next: true }, () => ({
    state: { ...state, editing: undefined },
    text: `The sheet of ${player.name} is closed.`,
  }));
  return [close, ...lines];
}

/** The answers that copy a team's sheets into its next game, where every player starts with the `usual` lines. */
export function sheetAnswers<Player extends Member & { readonly number: number }>(
  players: readonly Player[],
  traits: readonly Trait<Player>[],
  usual: Partial<Player>,
  teamNext: TeamIndex,
): { prompt: string; answer: Answer }[] {
  return players.flatMap((player) => {
    const lines = traits
      .filter(({ key }) => player[key] !== usual[key])
      .map(({ key, range }) => ({ prompt: `set-${key}`, answer: range ? { number: player[key] as number } : {} }));
    const open = { prompt: `sheet-${teamNext}`, answer: { choice: playerId(teamNext, player.number) } };
    return lines.length > 0 ? [open, ...lines, { prompt: 'close-sheet', answer: {} }] : [];
  });
}
