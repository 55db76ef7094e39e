import { sum } from '../../../geometry';
import { after, counted, offer, other, type Effect, type Heading, type Move } from '../../core';
import { chanceToRollAtMost, percent } from '../shared';
import { hexesApart } from './field';
import { adjustedDx, figuresOf, type Figure, type State } from './state';

/** Six-sided dice that must total `most` or less. `extra` adds or takes away dice, and `why` explains `most`. */
export type Roll = {
  readonly dice: number;
  readonly extra?: { readonly dice: number; readonly reason: string };
  readonly most: number;
  readonly why: string;
};

const HIGHEST_HANDOFF = 16;
const INTERCEPTION_DICE = 5;

const diceOf = ({ dice, extra }: Roll): number => dice + (extra?.dice ?? 0);

/** Such as "3 dice, plus 2 for adjacent defenders, against 11: 5.9%", then where the 11 comes from. */
export function rollInWords(roll: Roll): string {
  const { dice, extra, most, why } = roll;
  const change = extra?.dice
    ? `, ${extra.dice > 0 ? 'plus' : 'less'} ${Math.abs(extra.dice)} for ${extra.reason},`
    : '';
  return `${counted(dice, 'die', 'dice')}${change} against ${most}: ${percent(chanceToRollAtMost(diceOf(roll), most))} (${why})`;
}

/** `take` is given the margin of a miss: zero is a success. */
export function rollOffer(
  heading: Heading,
  roller: Figure,
  roll: Roll,
  take: (miss: number) => Effect<State>,
): Move<State> {
  return offer(
    'dice',
    { next: true, ...heading, team: roller.team, detail: rollInWords(roll), count: diceOf(roll), sides: 6 },
    ({ dice }) => {
      const miss = Math.max(0, sum(dice) - roll.most);
      const shown = dice.length > 1 ? `${dice.join(' + ')} = ${sum(dice)}` : dice[0];
      return after(
        `${roller.name} needs ${roll.most} and rolls ${shown}${miss > 0 ? `, missing by ${miss}` : ''}.`,
        take(miss),
      );
    },
  );
}

const opponentsWithin = (state: State, hexes: number, ...figures: Figure[]): Figure[] =>
  figuresOf(state, other(figures[0].team)).filter((each) =>
    figures.some((figure) => hexesApart(each, figure) <= hexes),
  );

export function handoffRoll(state: State, giver: Figure, taker: Figure, snap = false): Roll {
  const mean = Math.floor((adjustedDx(giver) + adjustedDx(taker)) / 2);
  return {
    dice: 3,
    extra: { dice: snap ? 0 : opponentsWithin(state, 1, giver, taker).length, reason: 'adjacent defenders' },
    most: Math.min(mean, HIGHEST_HANDOFF),
    why:
      mean > HIGHEST_HANDOFF
        ? `over ${HIGHEST_HANDOFF} always fumbles`
        : `the mean of adjusted DX ${adjustedDx(giver)} and ${adjustedDx(taker)}`,
  };
}

export function lateralRoll(thrower: Figure, catcher: Figure): Roll {
  const hexes = hexesApart(thrower, catcher);
  return { dice: 3, most: thrower.dx - hexes, why: `DX ${thrower.dx} less ${hexes} hexes` };
}

export const lateralCatchRoll = ({ dx }: Figure, miss: number): Roll => ({
  dice: 3,
  most: dx - miss,
  why: miss > 0 ? `DX ${dx} less the miss of ${miss}` : 'DX',
});

export const accuracyRoll = (passer: Figure): Roll => ({ dice: 3, most: adjustedDx(passer), why: 'adjusted DX' });

const toCatch = ({ setup }: State, { dx }: Figure): Pick<Roll, 'most' | 'why'> =>
  setup.options.catchOnEqual ? { most: dx, why: 'DX' } : { most: dx - 1, why: `under DX ${dx}` };

export function catchRoll(state: State, receiver: Figure): Roll {
  const hexes = Number(state.setup.options.coverHexes);
  const reason = hexes === 1 ? 'adjacent defenders' : 'defenders within a megahex';
  return {
    dice: 3,
    extra: { dice: opponentsWithin(state, hexes, receiver).length, reason },
    ...toCatch(state, receiver),
  };
}

/** The nimblest defender in the receiver's megahex, if there is one, and its roll. */
export function interceptionOf(state: State, receiver: Figure): { defender: Figure; roll: Roll } | undefined {
  const near = opponentsWithin(state, 1, receiver);
  const [defender] = near.toSorted((a, b) => b.dx - a.dx);
  const extra = { dice: -Math.min(near.length, INTERCEPTION_DICE - 1), reason: 'defenders in the megahex' };
  return defender && { defender, roll: { dice: INTERCEPTION_DICE, extra, ...toCatch(state, defender) } };
}
