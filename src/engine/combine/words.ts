import { loops } from './dash';
import type { Drill, Ending } from './drills';
import type { Figures } from './sheet';

const ENDING_WORDS: Readonly<Record<Ending, string>> = {
  time: 'Time ran out',
  stopped: 'Stopped',
  wall: 'Reached the edge of the field',
  contact: 'Touched another base',
  fell: 'Fell',
  hidden: 'Went out of sight',
  hand: 'A hand came over the board',
  camera: 'The camera lost the field',
  slipped: 'Slipped off the dummy',
};

export function driftText(drift: number): string {
  const size = Math.abs(drift).toFixed(1);
  return size === '0.0' ? '0.0°' : `${size}° ${drift > 0 ? 'right' : 'left'}`;
}

function dashNote(run: Figures): string {
  const { ending, yards, speed, drift, forty, isProjected, flaw } = run;
  const whole = Math.floor(yards);
  const ended = `${ENDING_WORDS[ending]} ${whole < 1 ? 'at the start' : `after ${whole} ${whole === 1 ? 'yard' : 'yards'}`}`;
  if (speed === undefined) return `${ended}: too little to measure.`;
  if (loops(run)) return 'Runs in a loop, so it has no 40 time.';
  if (drift === undefined) return `${ended}: too short to tell its drift${forty === undefined ? ' or its 40' : ''}.`;
  if (flaw === 'missed-start') return 'The start was not seen, so the 40 is projected from its speed.';
  return isProjected || forty === undefined ? `${ended}.` : '';
}

function contestNote({ ending, seconds, isMark, flaw }: Figures): string {
  if (flaw === 'missed-start') return 'The start was not seen: no mark. Take your hands away, then switch on.';
  const ended = `${ENDING_WORDS[ending]} after ${seconds.toFixed(1)} s`;
  if (!isMark) return `${ended}: no mark.`;
  return [
    ...(flaw === 'no-dummy' ? ['No dummy was seen in front of it. If it pushed none, discard this run.'] : []),
    ...(ending === 'stopped' ? [`${ended}. If the board was switched off, discard this run.`] : []),
  ].join(' ');
}

/** What a coach should know before trusting a run's figures, or why it has none. Empty for a clean run. */
export function noteOn(run: Figures, drill: Drill): string {
  if (run.flaw === 'still') return 'Did not move.';
  return drill === 'dash' ? dashNote(run) : contestNote(run);
}
