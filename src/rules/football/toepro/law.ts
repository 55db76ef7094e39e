import { chanceAtMost, radians } from '../../../geometry';
import type { Foul, Offer } from '../../core';
import { FRONT_DEGREES, pushOffHeading, pushSigma } from '../findings/contact';
import { orSafety } from '../findings/limits';
import { likelier, UNKNOWN, type Likely, type Premise } from '../shared/certainty';
import { gapOf, pieceAt, ROUNDING, sightingsAround, TOUCH_MM, type Piece } from '../shared/field';
import type { Call, Law, Stop, Whistle } from '../shared/law';
import { checkToeproFormation } from './formation';
import { TOEPRO_HOUSE_RULES } from './house-rules';

const KNOCK_SECONDS = 0.25;
/** A camera times a fall to about this. */
const FALL_TIMING_SECONDS = 0.05;
const CHASE_SECONDS = 0.2;
const CHASE_MM_PER_SECOND = 5;
const HANDOFF_SECONDS = 0.5;

function posture({ field, frames, time }: Whistle, { id }: Piece): 'stays-up' | 'goes-over' | 'was-down' {
  const { before, after } = sightingsAround(field, frames, id, time);
  if ((before ?? after)?.piece.player.fallen) return 'was-down';
  const since = frames.slice(frames.findLastIndex((frame) => frame.time < time) + 1);
  const falls = since
    .filter((frame) => frame.time <= time + KNOCK_SECONDS + 1e-6)
    .some(({ bases }) => bases.some((each) => each.id === id && each.fallen && !each.hidden));
  return falls ? 'goes-over' : 'stays-up';
}

/** Whether a moving defender's front met the holder's back. */
function backHit(whistle: Whistle, defender: Piece): Likely {
  const { field, frames, time, holder } = whistle;
  const seconds = Math.min(CHASE_SECONDS, time - frames[0].time);
  const from = pieceAt(field, frames, defender.id, time - seconds);
  if (field.options.backHitFumble === false || seconds <= 0 || !from || posture(whistle, defender) === 'was-down') {
    return { likely: false, chance: 1 };
  }
  const heading = radians(defender.heading);
  const speed = ((defender.x - from.x) * Math.cos(heading) + (defender.y - from.y) * Math.sin(heading)) / seconds;
  const wide = Math.max(...[holder, defender].map((of) => pushOffHeading(defender, holder, of))) - FRONT_DEGREES;
  const isSquare = chanceAtMost({ value: wide, sigma: pushSigma(holder, defender) }, ROUNDING);
  const isChasing = chanceAtMost(
    { value: -speed, sigma: defender.localSigma / seconds },
    ROUNDING - CHASE_MM_PER_SECOND,
  );
  return likelier(isSquare * isChasing);
}

/** That a measured player's posture after a hit is known: he is seen, and does not flicker between up and down. */
function postureSeen({ field, frames, time }: Whistle, { id, sigma }: Piece): Premise {
  const after = frames.filter((frame) => frame.time >= time);
  const views = after.map(({ bases }) => bases.find((each) => each.id === id && !each.hidden));
  const last = after.findLastIndex((frame) => frame.time <= time + KNOCK_SECONDS);
  const isCutOff = field.cutOff !== undefined && last === after.length - 1;
  const isSeen = !isCutOff && views.slice(Math.max(0, last)).some(Boolean);
  const down = views.findIndex((view) => view?.fallen);
  const flickers = down >= 0 && views.slice(down).some((view) => view && !view.fallen);
  const fellAtTheLimit = down >= 0 && Math.abs(after[down].time - time - KNOCK_SECONDS) < FALL_TIMING_SECONDS;
  const chance = !sigma || (isSeen && !flickers && !fellAtTheLimit) ? 1 : UNKNOWN;
  return { chance, doubt: 'The camera could not see whether the hit knocked a player over.' };
}

function contactCall(whistle: Whistle, deadBallSpot: number): Call {
  const { field, holder, touching } = whistle;
  const passing = field.play.call === 'pass';
  const hits = touching.map((defender) => backHit(whistle, defender));
  const defenders = touching.map((defender) => posture(whistle, defender));
  const holderFalls = posture(whistle, holder) === 'goes-over';
  const pastLine = likelier(
    passing ? chanceAtMost({ value: -holder.front, sigma: holder.sigma }, TOUCH_MM - field.line) : 0,
  );
  const premises = [
    ...hits.map(({ chance }) => ({ chance, doubt: 'Too close to call whether it was a hit from behind.' })),
    { chance: pastLine.chance, doubt: 'Too close to call whether the quarterback had reached the line.' },
    ...[holder, ...touching].map((piece) => postureSeen(whistle, piece)),
  ];
  const loose = pastLine.likely || (holderFalls && defenders.includes('stays-up'));
  if (loose || hits.some(({ likely }) => likely)) return { kind: 'fumble', spot: holder.front, premises };
  const broken = !holderFalls && defenders.every((each) => each === 'goes-over');
  if (broken) return { kind: 'broken-tackle', spot: deadBallSpot, premises };
  return orSafety(whistle, { kind: passing ? 'sack' : 'tackle', spot: deadBallSpot, premises });
}

function downfieldFlags({ field, linemen, receivers }: Stop): Foul[] {
  return linemen.flatMap((lineman) => {
    const tooFar = lineman.front > field.line + 10 * field.yd + ROUNDING;
    const targets = receivers.filter(({ piece: { front } }) => tooFar || (front > field.line && lineman.front > front));
    if (!tooFar && targets.length === 0) return [];
    const bases = [lineman.id, ...targets.map(({ piece }) => piece.id)];
    return { kind: 'ineligible-downfield', bases, side: 'offense', rule: 'P-downfield' } as const;
  });
}

export const toeproLaw: Law = {
  houseRules: TOEPRO_HOUSE_RULES,
  outStaysOut: true,
  protectsKicker: false,
  checkFormation: checkToeproFormation,
  limits({ play, options }) {
    if (play.call !== 'run') return [];
    return [
      {
        kind: 'turn-around',
        name: 'turning around',
        room: ({ heading }) => Number(options.turnDegrees ?? 120) - Math.abs(heading) - ROUNDING,
        sigma: ({ sigmaDegrees }) => sigmaDegrees,
        armedBy: ({ heading }) => Math.abs(heading) <= 90,
      },
    ];
  },
  call(whistle) {
    const { field, kind, holder, furthest } = whistle;
    const spot = field.play.call === 'run' && field.options.deadBallSpot !== 'at-event' ? furthest : holder.front;
    return kind === 'contact' ? contactCall(whistle, spot) : orSafety(whistle, { kind, spot });
  },
  stop(stop) {
    const { field, holder, receivers, reachedLine, sinceTouch } = stop;
    const cameBack = field.options.passAfterReturn === true && holder.front < field.line - TOUCH_MM;
    if (reachedLine && !cameBack) return { kind: 'must-run', offers: [], flags: [] };
    const free = receivers.filter(({ status }) => status === 'open' || status === 'behind-quarterback');
    const offer = (kind: Offer['kind'], fits: (piece: Piece) => boolean): Offer => ({
      kind,
      bases: free.filter(({ piece }) => fits(piece)).map(({ piece }) => piece.id),
    });
    const offers = [
      offer('pitch', (piece) => piece.front <= holder.front + field.slack && gapOf(piece, holder) <= 10 * field.yd),
      offer('handoff', ({ id }) => (sinceTouch.get(id) ?? Infinity) <= HANDOFF_SECONDS + 1e-6),
    ].filter(({ bases }) => bases.length > 0);
    return { kind: free.length > 0 ? 'may-pass' : 'no-open-receiver', offers, flags: downfieldFlags(stop) };
  },
};
