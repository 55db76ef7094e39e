import type { AnswerTo, LineUpPosition, PickedPlayer, RunReport, Starters } from '../../rules/core';
import type { Football, Tally } from '../../rules/football/game/state';
import type { Part } from '../stats/credit';
import type { GameStep } from './step';

/** What both football books keep, with what either says of its step and of a try. */
export type FootballState = Football & { readonly step: string; readonly isTry?: boolean; readonly tryFor?: number };
export type FootballStep = GameStep & { readonly before: FootballState; readonly state: FootballState };

/** A down's steps, from its call to the one that earned a credit, and the starters of the team that earned it. */
export type DownSoFar = { readonly steps: readonly FootballStep[]; readonly starters: Starters };

type Watched = Partial<AnswerTo<'watch'>>;

export const reportAt = ({ answer }: GameStep): RunReport | undefined => (answer as Watched).report;

/** An overrule changes the call, and not who the figures were. */
const playerAt = ({ entry }: GameStep, id = ''): string | undefined =>
  new Map(Object.entries((entry.answer as Watched).rosterIds ?? {})).get(id);

const isInDoubt = ({ doubt, review }: GameStep): boolean => doubt !== undefined && review === undefined;

const starter = ({ starters }: DownSoFar, position: LineUpPosition): string | undefined => starters[position]?.[0];

/** One whom a person picked before the formation was clear is known once he has carried the ball. */
function identify({ steps }: DownSoFar, { id, name, rosterId }: PickedPlayer = {}): string | undefined {
  const runs = steps.filter((step) => name === undefined || reportAt(step)?.bases?.[0] === id);
  return rosterId ?? runs.map((step) => playerAt(step, id)).findLast(Boolean);
}

const kickerOf = (down: DownSoFar, { kind }: Pick<Tally, 'kind'>): string | undefined =>
  (kind === 'punt' ? starter(down, 'punter') : undefined) ?? starter(down, 'kicker');

/** Whoever took the snap. With no camera, that is the starter whom the call makes obvious. */
function firstHolder(down: DownSoFar): string | undefined {
  const { call, holder } = down.steps[0].state.down;
  if (call !== 'run' && call !== 'pass') return kickerOf(down, { kind: call === 'punt' ? call : 'field-goal' });
  if (holder.id !== undefined || holder.rosterId !== undefined) return identify(down, holder);
  return starter(down, call === 'run' ? 'running-back' : 'quarterback');
}

function carrierOf(down: DownSoFar, { holder }: Tally): string | undefined {
  // After a teammate's recovery, the yards are two players'.
  const fumbler = down.steps.find(({ before }) => before.step === 'fumble')?.before.down.holder;
  if (fumbler && fumbler !== holder) return undefined;
  return holder === down.steps[0].state.down.holder ? firstHolder(down) : identify(down, holder);
}

const isReachInDoubt = ({ steps }: DownSoFar): boolean =>
  steps.some((step) => isInDoubt(step) && ['caught', 'intercepted', 'recovered'].includes(reportAt(step)?.kind ?? ''));

function interceptorOf(down: DownSoFar): string | undefined {
  const step = down.steps.at(-1)!;
  const { player } = step.answer as Partial<AnswerTo<'player'>>;
  if (player) return identify(down, player);
  // A call that an official turned into an interception still lists whoever the camera saw there first.
  const [first = ''] = reportAt(step)?.bases ?? [];
  return reportAt(step)?.players?.[first]?.side === 'offense' ? undefined : playerAt(step, first);
}

/** The one opponent who touched the carrier, if the camera was sure of that call or an official upheld it. */
function tacklerOf({ steps }: DownSoFar): string | undefined {
  const step = steps.findLast(reportAt);
  const report = step && reportAt(step);
  if (!step || report?.bases?.length !== 2) return undefined;
  const first = (step.entry.answer as Watched).report;
  const isSure = report.certain ?? (first?.certain && first.kind === report.kind);
  return isSure || step.review?.verdict === 'stands' ? playerAt(step, report.bases[1]) : undefined;
}

/** The roster id of the player who had a part, where the log leaves no doubt of it. */
export function whoPlayed(part: Part, down: DownSoFar, tally: Tally): string | undefined {
  switch (part) {
    case 'passer':
      return firstHolder(down);
    case 'kicker':
      return kickerOf(down, tally);
    case 'runner':
      return carrierOf(down, tally);
    case 'receiver':
      return isReachInDoubt(down) ? undefined : carrierOf(down, tally);
    case 'returner':
      return isReachInDoubt(down) ? undefined : identify(down, tally.holder);
    case 'interceptor':
      return isReachInDoubt(down) ? undefined : interceptorOf(down);
    case 'sacker':
    case 'tackler':
      return tacklerOf(down);
  }
}
