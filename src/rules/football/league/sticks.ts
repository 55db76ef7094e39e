import { atMost, distance } from '../../../geometry';
import {
  offer,
  type Applied,
  type Effect,
  type FieldDiagram,
  type Move,
  type PickedPlayer,
  type Target,
  type Throws,
} from '../../core';
import { atYard } from '../game/display';
import { byName, choice } from '../game/moves';
import { across, withDown, type Football, type HandRule } from '../game/state';
import { INCH_MM, inchesText } from '../shared/words';

export const STICKS_RULE = 'G-sticks';

/** A longer throw is harder to place, so its target lies further from the receiver. */
const STICKS = [
  { id: 'short', label: 'Under 6 inches', upToMm: 6 * INCH_MM, lengthMm: 1.5 * INCH_MM },
  { id: 'medium', label: '6 to 12 inches', upToMm: 12 * INCH_MM, lengthMm: 3 * INCH_MM },
  { id: 'long', label: 'Over 12 inches', upToMm: Infinity, lengthMm: 6 * INCH_MM },
] as const;

/** Where the camera has not found it: a marker smaller than a dime, and a fingertip on the picture. */
const TAPPED = { radiusMm: 5, sigmaMm: 3 };
/** The allowance for laying a stick by hand. */
const STICK_SLACK_MM = 4;

/** A pass by sticks, from the naming of its receiver until somebody reaches the target. */
export type StickPass = {
  readonly receiver: PickedPlayer;
  /** As the camera measured them when the board stopped. */
  readonly throws?: Throws;
  readonly stickMm?: number;
  readonly targetYard?: number;
  /** Where the camera can judge the race to it. */
  readonly target?: Target;
  readonly hasRun?: boolean;
};

export type Passing = Football & { readonly step: string; readonly down: { readonly stickPass?: StickPass } };

export const STICK_HANDS: HandRule = {
  rule: STICKS_RULE,
  offense: { may: 'pivot', who: 'holder' },
  defense: { may: 'pivot' },
};

export const passesBySticks = ({ setup }: Football): boolean => setup.options.passing === 'sticks';

export const withStickPass = <State extends Passing>(state: State, change: Partial<StickPass>): State =>
  withDown<Passing>(state, { stickPass: { ...state.down.stickPass!, ...change } }) as State;

const throwIn = ({ throws, receiver: { id = '' } }: StickPass): Throws['to'][string] | undefined =>
  throws && Object.hasOwn(throws.to, id) ? throws.to[id] : undefined;

const scaleErrorIn = ({ throws }: StickPass): number => throws?.scaleError ?? 0;

const throwWords = (pass: StickPass): string =>
  `throw of ${scaleErrorIn(pass) ? 'about ' : ''}${inchesText(throwIn(pass)!.throwMm)}`;

/** The sticks that a throw may call for: one, unless it is too close to a limit to tell, or nobody measured it. */
function sticksFor(pass: StickPass): (typeof STICKS)[number][] {
  const measured = throwIn(pass);
  if (!measured) return [...STICKS];
  const length = {
    value: measured.throwMm,
    sigma: Math.hypot(measured.sigmaMm, scaleErrorIn(pass) * measured.throwMm),
  };
  const fitting = STICKS.filter(({ upToMm }) => atMost(length, upToMm) !== 'no');
  return fitting.slice(0, fitting.findIndex(({ upToMm }) => atMost(length, upToMm) === 'yes') + 1);
}

const stickWords = (stickMm: number): string => `The target goes ${inchesText(stickMm)} from the receiver`;

/** Names the receiver, and takes the stick that the camera's measurement calls for. */
export function thrownBySticks<State extends Passing>(state: State, receiver: PickedPlayer): Effect<State> {
  const pass = { receiver, throws: state.down.report?.throws };
  const [stick, rival] = sticksFor(pass);
  const named = byName('The pass is for', receiver) || 'The receiver is named';
  const stickMm = rival ? undefined : stick.lengthMm;
  return {
    state: { ...withStickPass(state, { ...pass, stickMm }), step: 'sticks' },
    text: stickMm ? `${named}: a ${throwWords(pass)}. ${stickWords(stickMm)}` : named,
    rule: STICKS_RULE,
  };
}

export function measureMove<State extends Passing>(state: State, pass: StickPass): Move<State> {
  const sticks = sticksFor(pass);
  const choices = sticks.map(({ id, label, lengthMm }) => ({ id, label, detail: `Target at ${inchesText(lengthMm)}` }));
  const advice = scaleErrorIn(pass) ? ' Measuring the board in camera set-up would help.' : '';
  const detail = throwIn(pass) && `It is too close to ${inchesText(sticks[0].upToMm)} for the camera to tell.${advice}`;
  return choice(
    { id: 'throw-length', label: 'How long is the throw?', detail, choices, next: true, rule: STICKS_RULE },
    (id) => {
      const { lengthMm } = STICKS.find((stick) => stick.id === id)!;
      return { state: withStickPass(state, { stickMm: lengthMm }), text: stickWords(lengthMm) };
    },
  );
}

/** Why a target may not lie where it does, if that is plain. */
function faultIn(pass: StickPass, { yard, y, radiusMm, sigmaMm }: Target): string | undefined {
  const { yardMm, sidelineMm } = pass.throws!;
  const from = throwIn(pass)!;
  const stickMm = pass.stickMm!;
  const outMm = distance({ x: (yard - from.yard) * yardMm, y }, { x: 0, y: from.y }) - from.noseMm;
  if (Math.abs(y) - radiusMm - 2 * sigmaMm > sidelineMm) return 'The target is out of bounds. Put it on the field.';
  if (Math.abs(outMm - stickMm) <= radiusMm + STICK_SLACK_MM + 2 * Math.hypot(sigmaMm, scaleErrorIn(pass) * stickMm))
    return undefined;
  const where = outMm > 0 ? `${inchesText(outMm)} from` : 'on';
  return `The target is ${where} the receiver. Put it on the ring, ${inchesText(stickMm)} from him.`;
}

export function targetMove<State extends Passing>(state: State, pass: StickPass): Move<State> {
  const from = throwIn(pass);
  const ahead = from ? across(state, from.yard) + (from.noseMm + pass.stickMm!) / pass.throws!.yardMm : state.ball + 10;
  const isPlaced = pass.targetYard !== undefined;
  const ask = {
    id: 'stick-target',
    label: isPlaced ? 'Move the target' : 'Where is the target?',
    detail:
      from && !isPlaced ? 'The camera finds it once your hand is clear. If not, tap it on the picture.' : undefined,
    next: !isPlaced,
    least: -10,
    most: 110,
    suggested: pass.targetYard ?? across(state, Math.min(105, Math.round(ahead))),
    rule: STICKS_RULE,
  };
  return offer('spot', ask, ({ yard, y, found }): Applied<State> => {
    const target = from && y !== undefined ? { yard, y, ...(found ?? TAPPED) } : undefined;
    const refused = target && faultIn(pass, target);
    if (refused) return { refused };
    const text = `The target is ${atYard(state, across(state, yard))}`;
    return { state: withStickPass(state, { targetYard: yard, target }), text };
  });
}

export function stickInstruction({ down }: Passing): string {
  const pass = down.stickPass!;
  const { stickMm, targetYard, target, hasRun } = pass;
  if (stickMm === undefined) return 'Measure from the passer to the receiver, helmet to helmet.';
  const measured = sticksFor(pass).length === 1 ? `A ${throwWords(pass)}. ` : '';
  if (targetYard === undefined) return `${measured}Put the target ${inchesText(stickMm)} from the receiver’s base.`;
  if (hasRun) return 'Nobody has reached the target. Switch on again.';
  return `Pivot the receiver and free defenders, then switch on.${target ? '' : ' Who reached the target first?'}`;
}

/** The throw, the ring where its target may go, and the target once it is placed. */
export function stickMarks({ down }: Passing): Pick<FieldDiagram, 'sticks' | 'holderId' | 'ball'> {
  const pass = down.stickPass!;
  const { receiver, throws, stickMm, targetYard, target, hasRun } = pass;
  const to = throwIn(pass);
  const thrown = to && !hasRun && { throw: { from: throws!.passer, to: { yard: to.yard, y: to.y } } };
  const ring = thrown && stickMm !== undefined && { ringMm: to.noseMm + stickMm };
  const ball = targetYard === undefined || target ? undefined : { yard: targetYard };
  return { holderId: receiver.id, ball, sticks: { ...thrown, ...ring, target } };
}
