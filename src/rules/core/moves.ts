import type { Cell } from '../../geometry';
import type { AnswerTo, Choice, GameEvent, Prompt, PromptKind, PromptOf } from './prompts';
import type { Applied, Description, Rulebook } from './rulebook';

/** A prompt together with what its answer does, so that the two are written side by side. */
export type Move<State> = { readonly prompt: Prompt; readonly go: (event: GameEvent) => Applied<State> };

export type Effect<State> = Description & { readonly state: State };

export type Heading = Omit<PromptOf<'action'>, 'kind'>;

export const offer = <State, Kind extends PromptKind>(
  kind: Kind,
  prompt: Omit<PromptOf<Kind>, 'kind'>,
  take: (answer: AnswerTo<Kind>, at: number) => Applied<State>,
): Move<State> => ({
  prompt: { ...prompt, kind } as unknown as Prompt,
  go: ({ answer, at }) => take(answer as AnswerTo<Kind>, at),
});

export const action = <State>(heading: Heading, take: (at: number) => Applied<State>): Move<State> =>
  offer('action', heading, (_, at) => take(at));

/** A choice among `items`. With none to choose from, nothing is offered. */
export function choose<State, Item>(
  heading: Heading,
  items: readonly Item[],
  choiceOf: (item: Item) => Choice,
  take: (item: Item) => Applied<State>,
): Move<State>[] {
  if (items.length === 0) return [];
  const choices = items.map(choiceOf);
  return [
    offer('choice', { ...heading, choices }, ({ choice }) => take(items[choices.findIndex(({ id }) => id === choice)])),
  ];
}

/** A tap on one of `cells`. With none, nothing is offered. */
export const tapCell = <State>(
  heading: Heading,
  cells: readonly Cell[],
  take: (cell: Cell) => Applied<State>,
): Move<State>[] => (cells.length === 0 ? [] : [offer('cell', { ...heading, cells }, ({ cell }) => take(cell))]);

/** Holds the game up with a question. */
export const asking = <State extends { readonly pending?: unknown }>(
  state: State,
  pending: State['pending'],
  text = '',
): Effect<State> => ({ state: { ...state, pending }, text });

/** Tells what led up to an outcome before the outcome itself. */
export const after = <State>(text: string, outcome: Effect<State>): Effect<State> => ({
  ...outcome,
  text: `${text} ${outcome.text}`.trim(),
});

/** A book's `prompts` and `apply`, from the offers of each state. An answer cites its prompt's rule unless it names another. */
export function offering<State extends object>(
  offersOf: (state: State) => Move<State>[],
): Pick<Rulebook<State>, 'prompts' | 'apply'> {
  // The engine asks for a state's prompts, then applies one of them: a replay works them out once, not twice.
  let latest: { readonly state: State; readonly offers: Move<State>[] } | undefined;
  const offersFor = (state: State): Move<State>[] =>
    (latest = latest?.state === state ? latest : { state, offers: offersOf(state) }).offers;
  return {
    prompts: (state) => offersFor(state).map(({ prompt }) => prompt),
    apply(state, event) {
      const offered = offersFor(state).find(({ prompt }) => prompt.id === event.prompt.id);
      const applied = offered?.go(event) ?? { refused: `"${event.prompt.label}" is not a choice now.` };
      return 'refused' in applied ? applied : { ...applied, rule: applied.rule ?? event.prompt.rule };
    },
  };
}
