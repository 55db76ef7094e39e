import { teamName, type FieldDiagram, type Rulebook, type Scoreboard } from '../../core';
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
import { stickMarks } from '../league/sticks';
import { TOEPRO_HOUSE_RULES } from './house-rules';
import { flagsInWords } from './penalties';
import { TOEPRO_RULES } from './rule-texts';
import { countsPlays, kickoffSpot, periodLength, periodsIn, RULEBOOK, type Toepro } from './state';
import { isDeciding, movesOf, STEPS, switching } from './steps';
import { timersOf } from './timers';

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
  if (STEPS[step].phase === 'between') return period === periodsIn(state) / 2 + 1 ? 'Half time' : 'Coin toss';
  return `${freeKick === 'kickoff' ? 'Kickoff' : 'Free kick'} from the ${placeName(state, state.ball)}`;
}

function periodName(state: Toepro, period: number): string {
  const overtimes = period - periodsIn(state);
  if (overtimes > 0) return overtimes === 1 ? 'Overtime' : `Overtime ${overtimes}`;
  return `${ordinal(period)} ${periodsIn(state) === 2 ? 'half' : 'quarter'}`;
}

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
    period: periodName(state, state.period),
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
  const drawn = diagramOf(state, isDeciding(state) ? undefined : typeof hands === 'function' ? hands(state) : hands);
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
  if (step === 'sticks') return { ...drawn, ...marks, ...stickMarks(state) };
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
    return { ...kickOffState(setup, kickoffSpot({ setup }), 60 * length), step: 'toss', ...downs, ...timing };
  },
  ...playedBy(movesOf),
  scoreboard,
  diagram,
  boxScore: (state) => boxScoreOf(state, (period) => periodName(state, period)),
  isDownUnderWay: (state) => STEPS[state.step].phase === 'in-play' || isDeciding(state),
  playName,
  series: ({ period, pastDrives }) => `${period} ${pastDrives.count}`,
  context: ({ offense, attack, tryFor, freeKick, down }) =>
    [offense, attack, tryFor, freeKick, down.call, down.returning].join(),
};
