import { action, type Effect, type Move, type PickedPlayer } from '../../core';
import { pick, watch, type Run } from '../game/moves';
import { standingOf, withDown, withReport } from '../game/state';
import { measureMove, STICKS_RULE as rule, targetMove, withStickPass, type Passing, type StickPass } from './sticks';

/** How a book goes on from a pass. */
export type PassEndings<State> = {
  readonly rulebook: string;
  caught(state: State, receiver: PickedPlayer, at: number): Effect<State>;
  intercepted(state: State, defender: PickedPlayer, at: number): Effect<State>;
  missed(state: State, text: string, at: number): Effect<State>;
};

/** The camera watches for the first to reach the target, or people say who it was. */
function raceMoves<State extends Passing>(state: State, pass: StickPass, endings: PassEndings<State>): Move<State>[] {
  const { target, targetYard: frontYard } = pass;
  const receiver = { ...pass.receiver, frontYard };
  const over = (last: State): State => withDown<Passing>(last, { stickPass: undefined }) as State;
  const incomplete = action({ id: 'incomplete', label: 'Incomplete', rule }, (at) =>
    endings.missed(over(state), 'Incomplete', at),
  );
  if (!target) {
    return [
      action({ id: 'complete', label: 'Complete', next: true, rule }, (at) =>
        endings.caught(over(state), receiver, at),
      ),
      incomplete,
      pick({ id: 'intercepted', label: 'Intercepted', side: 'defense', rule }, (defender, at) =>
        endings.intercepted(over(state), { ...defender, frontYard }, at),
      ),
    ];
  }

  function ended({ report, at }: Run): Effect<State> {
    const seen = withReport(state, report);
    if (report.kind === 'live')
      return { state: withStickPass(seen, { hasRun: true }), text: 'Nobody has reached the target' };
    const id = report.bases?.[0];
    const first = standingOf(seen, { id });
    // An official who changes the call leaves the camera's player in it, who may be of the other side.
    const named = (side: string): PickedPlayer | undefined =>
      first?.side === side ? { id, name: first.name, frontYard } : undefined;
    if (report.kind === 'intercepted') return endings.intercepted(over(seen), named('defense') ?? { frontYard }, at);
    const other = id === receiver.id ? undefined : named('offense');
    const isIneligible = other && (id === state.down.holder.id || state.down.linemen?.includes(id!));
    if (report.kind === 'caught' && !isIneligible) return endings.caught(over(seen), other ?? receiver, at);
    const why = report.kind === 'caught' ? ': an ineligible player reached the target' : '';
    return endings.missed(over(seen), `Incomplete${why}`, at);
  }
  const play = { holder: { id: receiver.id ?? '' }, continues: true, target };
  const outcomes = ['caught', 'incomplete', 'intercepted', 'live'] as const;
  const race = watch(state, { rulebook: endings.rulebook, outcomes, play }, (run) => ({ ...ended(run), rule }));
  return [race, ...(pass.hasRun ? [incomplete] : [])];
}

export function stickMoves<State extends Passing>(state: State, endings: PassEndings<State>): Move<State>[] {
  const pass = state.down.stickPass!;
  if (pass.stickMm === undefined) return [measureMove(state, pass)];
  const placing = pass.hasRun ? [] : [targetMove(state, pass)];
  return pass.targetYard === undefined ? placing : [...raceMoves(state, pass, endings), ...placing];
}
