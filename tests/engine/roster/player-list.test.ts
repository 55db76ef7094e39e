import { expect, it } from 'vitest';
import { withLineUpsFilled, withStarter } from '../../../src/engine/roster/line-ups';
import { readPlayerList } from '../../../src/engine/roster/player-list';
import { rosterSchema, withChange, withLineUp, withoutPlayer, withPlayers } from '../../../src/engine/roster/roster';
import { ROSTERED, rosterOf } from '../../support/rosters';

const TWO = [
  { number: '22', name: 'Red Runner', position: 'RB' },
  { number: '3', name: 'Red Boot Jr.', position: 'K/P' },
];

it.each([
  '22 Red Runner RB\n3 Red Boot Jr. K/P',
  '#22 Red Runner, rb\r\n\r\n#03 Red Boot Jr., k/p\r\n',
  'No. Name Pos\n22 - Red Runner - Running back\n3 - Red Boot Jr. - K / P',
  'RB 22 Red Runner\nK/P 3 Red Boot Jr.',
  'RB: Red Runner #22\nRed Boot Jr. (K/P) #3',
  '1. 22 Red Runner RB\n2. 3 Red Boot Jr. K/P',
  '• 22. Red Runner (RB)\n• 3. Red Boot Jr. (K/P)',
  '22\tRed Runner\tRB\t6-1\t210\n3\tRed Boot Jr.\tK/P\t5-9\t180',
  '22,Red,Runner,HB\n3,Red,Boot Jr.,K/P',
  'Red Runner;RB;22.0\nRed Boot Jr.;PK/P;3.0',
  '\ufeffWeight,Pos.,Player,No.\n210,RB,Red Runner,22\n180,K/P,"Red Boot Jr.",3',
  'No,Athlete,Pos\n22,Red Runner,RB\n3,Red Boot Jr.,K/P',
  '#,Last name,First name,Jersey,Position\n1,Runner,Red,22,RB\n2,Boot Jr.,Red,3,K/P',
])('reads %j', (text) => expect(readPlayerList(text)).toEqual({ players: TWO, leftOut: [] }));

it.each([
  ['#00 Red Runner', { number: '00', name: 'Red Runner' }],
  ['7 C J Red', { number: '7', name: 'C J Red' }],
  ['7 De Red', { number: '7', name: 'De Red' }],
  ['7 Red, Al QB', { number: '7', name: 'Red, Al', position: 'QB' }],
  ['12 QB', { number: '12', position: 'QB' }],
  ['Red Runner', { name: 'Red Runner' }],
])('reads the line %j', (line, player) => expect(readPlayerList(line).players).toEqual([player]));

it('says which rows it leaves out, and why', () => {
  const { players, leftOut } = readPlayerList('Reds\nNo,Name\n22,Al\nOffense\n22,al\nx2,Bo\n5,Cy 6 Di');
  expect(players).toEqual([{ number: '22', name: 'Al' }]);
  expect(leftOut.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '1 It is above the headings.',
    '4 It is a heading.',
    '5 He is listed twice.',
    '6 “x2” is not a jersey number.',
    '7 It has a second number. Put each player on a line of his own.',
  ]);
});

const numbersIn = ({ players, lineUps }) =>
  Object.fromEntries(
    lineUps
      .flatMap(({ starters }) => Object.entries<string[]>(starters))
      .map(([position, ids]) => [position, ids.map((id) => players.find((each) => each.id === id).number).join()]),
  );

it('fills the line-ups from positions, with ends and wide receivers outside', () => {
  expect(numbersIn(ROSTERED[0].roster)).toMatchObject({
    quarterback: '12',
    'running-back': '22',
    receiver: '80,88,81',
    'defensive-lineman': '90,91,92,93',
    linebacker: '55,56,57',
    punter: '4',
  });
  const loose = rosterOf('1 QB\n2 QB\n3 RB\n4 RB\n5 G\n6 G\n7 DB\n8 DB\n9 DB\n10 K/P');
  expect(numbersIn(loose)).toEqual({
    quarterback: '1',
    'running-back': '3',
    fullback: '4',
    'left-guard': '5',
    'right-guard': '6',
    cornerback: '7,8',
    safety: '9',
    kicker: '10',
    punter: '10',
  });
});

it('keeps a player’s id and place through a second paste and a change of name', () => {
  const first = rosterOf('22 Al RB\n5 Bo QB\n6 Bo K');
  const again = withLineUpsFilled(withPlayers(first, readPlayerList('23 AL\n6 Bo\n5 Bo\n9 Cy QB').players), first);
  const renamed = withChange(again, 'al', 'name', 'Albert');
  expect(renamed.players.map(({ id, number }) => `${id} ${number}`)).toEqual(['al 23', 'bo 5', 'bo-2 6', 'cy 9']);
  expect(numbersIn(renamed)).toEqual({ 'running-back': '23', quarterback: '5', kicker: '6' });
  expect(() => withChange(renamed, 'al', 'number', '2b')).toThrow('“2b” is not a jersey number.');
  expect(rosterSchema.safeParse(withoutPlayer(renamed, 'al')).success).toBe(true);
});

it('places players who are typed one by one, until the line-up is arranged by hand', () => {
  const adding = (roster, line) => withLineUpsFilled(withPlayers(roster, readPlayerList(line).players), roster);
  const two = adding(rosterOf('1 Al QB'), '2 Bo RB');
  expect(numbersIn(two)).toEqual({ quarterback: '1', 'running-back': '2' });
  const arranged = withLineUp(two, 0, ({ starters }) => ({ starters: withStarter(starters, 'quarterback', 0, 'bo') }));
  expect(numbersIn(adding(arranged, '3 Cy WR\n4 Di K'))).toEqual({
    quarterback: '2',
    'running-back': '1',
    kicker: '4',
  });
});

it('swaps two starters rather than play one twice', () => {
  const starters = { quarterback: ['a'], receiver: ['b', 'c'] };
  expect(withStarter(starters, 'receiver', 0, 'c')).toEqual({ quarterback: ['a'], receiver: ['c', 'b'] });
  expect(withStarter(starters, 'receiver', 1, 'a')).toEqual({ quarterback: ['c'], receiver: ['b', 'a'] });
  expect(withStarter(starters, 'receiver', 2, 'a')).toEqual({ quarterback: [], receiver: ['b', 'c', 'a'] });
  expect(withStarter(starters, 'receiver', 0)).toEqual({ quarterback: ['a'], receiver: ['c'] });
});
