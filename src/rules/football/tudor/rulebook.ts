import { other, teamName, type FieldDiagram, type Rulebook, type Scoreboard } from '../../core';
import { boxScoreOf, diagramOf, lineUpOf, ordinal, placeName, scrimmageMarks, switchFact } from '../game/display';
import { playedBy } from '../game/moves';
import { across, carryingTeam, forBoth, frontOf, kickOffState, standingOf } from '../game/state';
import { stickMarks } from '../league/sticks';
import { TUDOR_HOUSE_RULES } from './house-rules';
import { TUDOR_RULES } from './rule-texts';
import { netYards, playsIn, resultOf, RULEBOOK, secondsIn, START, type Tudor } from './series';
import { hasBall, isDownUnderWay, isLiningUp, movesOf, STEPS } from './steps';

const periodName = (period: number): string =>
  period === 1 ? 'Regulation' : period === 2 ? 'Overtime' : `Overtime ${period - 1}`;

function scoreboard(state: Tudor): Scoreboard {
  const { step, offense, play, isTry, down, clock, since, period, possessions } = state;
  const { instruction } = STEPS[step];
  const count = STEPS[step].count?.(state);
  const yards = netYards(state);
  const facts = forBoth((team) => ({ label: `${teamName(state, team)} yards`, value: String(yards[team]), team }));
  const common = { score: state.score, instruction: instruction(state), facts, timers: [] };
  if (step === 'over') return { ...common, period: 'Final', situation: 'Final', result: resultOf(state) };
  const possession = `${ordinal((possessions % 2) + 1)} possession`;
  const periodText = period === 1 ? possession : `${periodName(period)}, ${possession}`;
  if (step === 'toss' || step === 'choose') return { ...common, period: periodText, situation: 'Coin toss' };

  const text = isTry ? 'Try' : `Play ${play} of ${playsIn(state.setup)}`;
  const ballOn = placeName(state, state.ball);
  const switching = down.call === 'pass' ? offense : other(carryingTeam(state));
  return {
    ...common,
    period: periodText,
    situation: `${text} at the ${ballOn}`,
    possession: carryingTeam(state),
    downs: { down: Math.min(play, playsIn(state.setup)), toGo: 'goal', text, ballOn },
    facts: step === 'board' && down.call !== 'field-goal' ? [...facts, switchFact(state, switching)] : facts,
    timers: [
      { id: 'possession', label: 'Possession', ...clock, main: true, whenUp: 'time-up' },
      ...(count?.seconds ? [{ id: step, ...count, runningSince: since }] : []),
    ],
  };
}

function diagram(state: Tudor): FieldDiagram {
  const { step, down } = state;
  const drawn = diagramOf(state, STEPS[step].hands?.(state));
  if (!hasBall(state)) return drawn;
  const marks = scrimmageMarks(state);
  const isCalled = step === 'board' && !down.report && !down.fake;
  if (isLiningUp(state) || isCalled) return { ...drawn, ...marks, lineUp: lineUpOf(state, RULEBOOK, isCalled) };
  if (step === 'sticks') return { ...drawn, ...marks, ...stickMarks(state) };
  if (step !== 'stop' && step !== 'throw') return { ...drawn, ...marks, ball: undefined };
  const mark = frontOf(state, down.holder);
  const y = standingOf(state, down.holder)?.y;
  const ball = mark === undefined ? undefined : { yard: across(state, mark), y };
  // Naming the receiver and throwing are one stoppage, measured from where the board stopped.
  const hands = drawn.hands && { ...drawn.hands, stoppage: `throw ${state.possessions} ${state.play} ${state.isTry}` };
  return { ...drawn, ...marks, ball, hands, receivers: down.report?.receivers };
}

function playName(state: Tudor): string | undefined {
  const { call, caught, returning, fake } = state.down;
  if (!isDownUnderWay(state)) return undefined;
  if (returning) return 'Interception return';
  if (call === 'field-goal') return state.isTry ? 'Kick' : 'Field goal';
  return fake ? 'Fake kick' : call === 'pass' || caught ? 'Pass' : 'Run';
}

export const rulebook: Rulebook<Tudor> = {
  id: RULEBOOK,
  houseRules: TUDOR_HOUSE_RULES,
  rules: TUDOR_RULES,
  start: (setup) => ({
    ...kickOffState(setup, START, secondsIn(setup)),
    step: 'toss',
    play: 1,
    isTry: false,
    possessions: 0,
  }),
  ...playedBy(movesOf),
  scoreboard,
  diagram,
  boxScore: (state) => boxScoreOf(state, periodName),
  isDownUnderWay,
  playName,
  series: ({ play }) => String(play),
  context: ({ possessions, offense, attack, isTry, down }) =>
    [possessions, offense, attack, isTry, down.call, down.returning].join(),
};
