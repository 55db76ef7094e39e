import { teamName, type FieldDiagram, type Rulebook, type Scoreboard, type Timer } from '../../core';
import {
  boxScoreOf,
  diagramOf,
  lineUpOf,
  ordinal,
  placeName,
  resultText,
  scrimmageMarks,
  switchFact,
} from '../game/display';
import { playedBy } from '../game/moves';
import { across, carryingTeam, forBoth, kickOffState, leaderOf } from '../game/state';
import { TOEPRO_HOUSE_RULES } from './house-rules';
import { lineUpMoves } from './line-up';
import { flagsInWords } from './penalties';
import { KICKOFF_SPOT } from './periods';
import { TOEPRO_RULES } from './rule-texts';
import { countsPlays, periodLength, QUARTERS, RULEBOOK, type Toepro } from './state';
import { isDeciding, movesOf, STEPS, switching } from './steps';

function timersOf(state: Toepro): Timer[] {
  const { step, since, clock, down, setup, playClockSince } = state;
  const main = countsPlays(state) ? [] : [{ id: 'game', label: 'Clock', ...clock, main: true, whenUp: 'end-period' }];
  if (setup.options.noTimers || isDeciding(state)) return main;
  const count = (label: string, seconds: number, runningSince = since): Timer => ({
    id: label.toLowerCase(),
    label,
    seconds,
    runningSince,
    whenUp: label === 'React' ? undefined : 'delay-of-game',
  });
  const counts = step === 'board' && down.hands ? ([['React', 5]] as const) : (STEPS[step].counts ?? []);
  const playClock = STEPS[step].moves === lineUpMoves ? [count('Play', 40, playClockSince ?? since)] : [];
  return [...main, ...playClock, ...counts.map(([label, seconds]) => count(label, seconds))];
}

function downsOf(state: Toepro): Scoreboard['downs'] {
  const { downNumber: down, lineToGain, ball, tryFor, freeKick, step } = state;
  // With a flag down, the next down may never come.
  if (freeKick || STEPS[step].phase === 'between' || isDeciding(state)) return undefined;
  const ballOn = placeName(state, ball);
  if (tryFor) return { down: 1, toGo: 'goal', text: 'Try', ballOn };
  const toGo = lineToGain >= 100 ? 'goal' : Math.max(1, Math.round(lineToGain - ball));
  const distance = toGo !== 'goal' && lineToGain - ball < 0.5 ? 'inches' : toGo;
  return { down, toGo, text: `${ordinal(down)} & ${distance}`, ballOn };
}

function situationOf(state: Toepro): string {
  const { step, freeKick, period } = state;
  const downs = downsOf(state);
  if (isDeciding(state)) return 'Flag on the play';
  if (downs) return `${downs.text} at the ${downs.ballOn}`;
  if (step === 'over') return 'Final';
  if (step === 'try-choice') return 'Try';
  if (STEPS[step].phase === 'between') return period === 3 ? 'Half time' : 'Coin toss';
  return `${freeKick === 'kickoff' ? 'Kickoff' : 'Free kick'} from the ${placeName(state, state.ball)}`;
}

const periodName = (period: number): string =>
  period <= QUARTERS
    ? `${ordinal(period)} quarter`
    : period === QUARTERS + 1
      ? 'Overtime'
      : `Overtime ${period - QUARTERS}`;

function scoreboard(state: Toepro): Scoreboard {
  const { step, playsLeft, timeOuts } = state;
  const { instruction, phase } = STEPS[step];
  const deciding = isDeciding(state);
  const words = typeof instruction === 'string' ? instruction : instruction(state);
  const common = {
    score: state.score,
    situation: situationOf(state),
    instruction: deciding ? `Flag: ${flagsInWords(state)}.` : words,
  };
  if (step === 'over' && !deciding) {
    const winner = leaderOf(common.score);
    return { ...common, period: 'Final', facts: [], timers: [], result: { winner, text: resultText(state, winner) } };
  }
  return {
    ...common,
    period: periodName(state.period),
    possession: phase === 'between' && step !== 'try-choice' ? undefined : carryingTeam(state),
    downs: downsOf(state),
    facts: [
      ...(countsPlays(state) ? [{ label: 'Plays left', value: String(playsLeft) }] : []),
      ...forBoth((team) => ({ label: `${teamName(state, team)} time-outs`, value: String(timeOuts[team]), team })),
      ...(step === 'board' || step === 'loose-ball' ? [switchFact(state, switching(state))] : []),
    ],
    timers: timersOf(state),
  };
}

function diagram(state: Toepro): FieldDiagram {
  const { step, down, ballY, freeKick, tryFor, lineToGain } = state;
  const { phase, hands = down.hands } = STEPS[step];
  const drawn = diagramOf(state, isDeciding(state) ? undefined : hands);
  if (phase === 'between' || isDeciding(state)) return drawn;
  const marks = {
    ...scrimmageMarks(state, ballY),
    firstDownYard: freeKick || tryFor || lineToGain >= 100 ? undefined : across(state, lineToGain),
  };
  const isCalled = step === 'board' && !down.report && !down.continues;
  const lineUp = { ...lineUpOf(state, RULEBOOK, isCalled), ballY };
  if (phase === 'lining-up') {
    const call = freeKick ? 'kickoff' : tryFor === 1 ? 'field-goal' : undefined;
    return { ...drawn, ...marks, lineUp: { ...lineUp, ...(call && { call }) } };
  }
  if (isCalled) return { ...drawn, ...marks, lineUp };
  const loose = ['loose-ball', 'fumble', 'recovery'].includes(step) && down.at !== undefined;
  const ball = loose ? { yard: across(state, down.at), y: down.looseY } : undefined;
  return { ...drawn, ...marks, ball, receivers: step === 'pass' ? down.report?.receivers : undefined };
}

const KICK_NAMES = {
  kickoff: 'Kickoff',
  punt: 'Punt',
  'field-goal': 'Field goal',
  'fair-catch-kick': 'Free kick at goal',
};

function playName({ step, down, freeKick, tryFor }: Toepro): string | undefined {
  const { kick, call, caught, returning } = down;
  if (STEPS[step].phase !== 'in-play') return undefined;
  if (!kick) return returning ? 'Turnover return' : call === 'pass' || caught ? 'Pass' : 'Run';
  const name = tryFor ? 'Kick' : freeKick === 'safety-kick' ? 'Free kick' : KICK_NAMES[kick];
  return returning ? `${name} return` : name;
}

export const rulebook: Rulebook<Toepro> = {
  id: RULEBOOK,
  houseRules: TOEPRO_HOUSE_RULES,
  rules: TOEPRO_RULES,
  start(setup) {
    const length = periodLength({ setup, period: 1 });
    const downs = { downNumber: 1, lineToGain: 100, ballY: 0, flags: [] };
    const timing = { playsLeft: length, timeOuts: [3, 3], chooser: 0, secondHalfChooser: 1, hadBall: [] } as const;
    return { ...kickOffState(setup, KICKOFF_SPOT, 60 * length), step: 'toss', ...downs, ...timing };
  },
  ...playedBy(movesOf),
  scoreboard,
  diagram,
  boxScore: (state) => boxScoreOf(state, periodName),
  isDownUnderWay: (state) => STEPS[state.step].phase === 'in-play' || isDeciding(state),
  playName,
  series: ({ period, pastDrives }) => `${period} ${pastDrives.count}`,
  context: ({ offense, attack, tryFor, freeKick, down }) =>
    [offense, attack, tryFor, freeKick, down.call, down.returning].join(),
};
