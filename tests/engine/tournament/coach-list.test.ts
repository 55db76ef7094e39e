import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { sheetsOfFile } from '../../../src/engine/text/rows';
import { coachListOf, readCoachList, type CoachList } from '../../../src/engine/tournament/coach-list/list';
import { readSheet, withText, type CoachSheet } from '../../../src/engine/tournament/coach-list/sheet';
import { workbook } from '../../support/workbook';

const open = async (file: string | Uint8Array) =>
  coachListOf(await sheetsOfFile(typeof file === 'string' ? strToU8(file) : file));
const typed = (text: string, choices: Partial<CoachSheet> = {}): CoachSheet => ({
  name: '',
  text,
  isUsed: true,
  ...choices,
});
const listOf = (sheet: CoachSheet): CoachList => ({ ...coachListOf([sheet]), sheets: [sheet] });
const read = (text: string, choices?: Partial<CoachSheet>) => readCoachList(listOf(typed(text, choices)));

/** Each coach as "name/team/division", with only what the sheet gives. */
const entered = (text: string, choices?: Partial<CoachSheet>) =>
  readSheet(typed(text, choices)).entrants.map(({ name, team, division }) =>
    [name, team, division].filter(Boolean).join('/'),
  );
const placed = (list: CoachList) => readCoachList(list).coaches.map(({ name, division }) => `${name}/${division}`);
const keyOf = (text: string, name: string) => readSheet(typed(text)).lines.find((line) => line.text === name)!.key;

const PLAIN = 'Coach,Team,Division\nCoach É,Hawks,East\nCoach B,Bears,East\nCoach C,Owls,West\n';
const TABBED = PLAIN.replaceAll(',', '\t');

it.each<[string, string | Uint8Array]>([
  ['plain CSV', PLAIN],
  ['a byte-order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['semicolons, declared', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['pasted cells', TABBED],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['the Windows code page', Buffer.from(PLAIN, 'latin1')],
  ['accents as two characters', PLAIN.normalize('NFD')],
  ['a title, empty rows and a total', `Spring open, entries\n\n${PLAIN.replace('East\n', 'East\n,,\n')}\nTotal,3\n`],
  ['no headings', PLAIN.replace(/.*\n/, '')],
  [
    'other headings in another order',
    '#,DIV.,Paid,Team Name,First name,Last name\n1,East,y,Hawks,Coach,É\n2,East,n,Bears,Coach,B\n3,West,y,Owls,Coach,C',
  ],
  ['a column that says "Coach" on every row', PLAIN.replace(/(East|West)/g, '$1,Coach')],
  ['the same with no headings', PLAIN.replace(/(East|West)/g, '$1,Coach').replace(/.*\n/, '')],
  ['headings again on the next page', PLAIN.replace('Coach C', 'Coach,Team,Division\nCoach C')],
  ['a line of marks at the end', `${PLAIN}***`],
  ['a fence of backticks', `\`\`\`\n${PLAIN}\`\`\``],
  ['a stray tab', PLAIN.replace('Coach B', 'Coach\tB')],
  ['merged division cells', PLAIN.replace('Bears,East', 'Bears,')],
  ['an Excel workbook', workbook({ Entries: TABBED })],
])('reads a list saved with %s', async (_, file) => {
  expect(readCoachList(await open(file)).coaches).toMatchObject([
    { name: 'Coach É', team: 'Hawks', division: 'East' },
    { name: 'Coach B', team: 'Bears', division: 'East' },
    { name: 'Coach C', team: 'Owls', division: 'West' },
  ]);
});

describe('a first guess', () => {
  it.each(['Al\nBo\nCy\nDi', 'Al\n\nBo\n\nCy\n\nDi', 'Al, Bo, Cy, Di', 'Al, Hawks\nBo\nCy, Owls\nDi, Jets'])(
    'takes the clean list %j as it is',
    (text) => {
      const { coaches, leftOut, notes, fault } = read(text);
      expect([coaches.map(({ name }) => name), leftOut, notes, fault]).toEqual([
        ['Al', 'Bo', 'Cy', 'Di'],
        [],
        [],
        undefined,
      ]);
    },
  );

  it.each([
    'Total Chaos',
    'Count Dracula',
    'Sum Ting',
    'End of Days',
    'Pool Shark',
    'Group Captain',
    'West',
    'Joy Division',
  ])('keeps %s as a coach', (name) => {
    expect(entered(`Al\n${name}\nBo`)).toEqual(['Al', name, 'Bo']);
    expect(entered(`Team,Coach\n${name},Al\nOwls,${name}`)).toEqual([`Al/${name}`, `${name}/Owls`]);
  });

  it.each(['Total Chaos', 'Pool Shark'])('keeps %s at the top of a list too', (name) => {
    expect(entered(`${name}\nAl\nBo`)).toEqual([name, 'Al', 'Bo']);
  });

  it.each(['Spring Open 2026\nAl\nBo\nCy', 'Gridiron Gang\n\nAl\nBo\nCy', 'Gridiron Gang\nAl,Hawks\nBo,Owls\nCy,Jets'])(
    'leaves out the title of %j, and says so',
    (text) => {
      const { coaches, leftOut } = read(text);
      expect([coaches.length, leftOut]).toEqual([3, [`Row 1, “${text.split('\n')[0]}”: looks like a title`]]);
    },
  );

  it('takes no name for a heading because it is worded like one', () => {
    expect(entered('Al\nBo\nThe Coach\nCy')).toEqual(['Al', 'Bo', 'The Coach', 'Cy']);
    expect(entered('Name\nThe Last Coach\nAl')).toEqual(['The Last Coach', 'Al']);
  });

  it('says what it left out, and why', () => {
    const { coaches, leftOut, notes } = read(
      'Club night\nCoach,Team,Paid\nAl,Hawks,y\n,Bears\nTBD,Jets\nBo,Owls\nTotal,,2',
    );
    expect(coaches).toHaveLength(2);
    expect([...leftOut, ...notes]).toEqual([
      'Row 1, “Club night”: above the headings',
      'Row 4, “Bears”: no coach’s name',
      'Row 5, “TBD”: no coach’s name',
      'Row 7, “Total”: looks like a total',
      'Read as headings: row 2.',
      'Column not used: “Paid”.',
    ]);
  });

  it('reads the answers to a form', () => {
    const form =
      'Timestamp,Email,What is your name?,Which team will you coach?\n1/2/2026,a@example.org,Al,Hawks\n1/3/2026,b@example.org,Bo,Owls';
    expect(entered(form)).toEqual(['Al/Hawks', 'Bo/Owls']);
    expect(entered('Your first and last name\nAl\nBo')).toEqual(['Al', 'Bo']);
  });

  it.each([
    'Coach,Team,,Coach,Team\nAl,Hawks,,Cy,Jets\nBo,Owls,,Di,Rams',
    'Coach,Team,Coach,Team\nAl,Hawks,Cy,Jets\nBo,Owls,Di,Rams',
    '#,Team,Coach,,#,Club,Name\n1,Hawks,Al,,1,Jets,Cy\n2,Owls,Bo,,2,Rams,Di\nTotal,,2',
    'Al,Hawks,,Cy,Jets\nBo,Owls,,Di,Rams',
  ])('reads both tables of %j', (text) => {
    expect(entered(text)).toEqual(['Al/Hawks', 'Bo/Owls', 'Cy/Jets', 'Di/Rams']);
  });

  it.each([
    ['Smith, John\nJones, Chris\nLee, Ann', ['Smith, John', 'Jones, Chris', 'Lee, Ann']],
    ['Name\nSmith, James\nSmith, Chris', ['Smith, James', 'Smith, Chris']],
    ['"Smith, John"\n"Jones, Chris"', ['Smith, John', 'Jones, Chris']],
    ['Smith, John\tHawks\nJones, Chris\nLee, Ann', ['Smith, John/Hawks', 'Jones, Chris', 'Lee, Ann']],
  ])('keeps the names of %j whole', (text, names) => {
    expect(entered(text)).toEqual(names);
  });

  it.each([
    'Coach,Conference,Division\nAl,AFC,East\nBo,AFC,East\nCy,NFC,East\nDi,NFC,East',
    'Conference,Division,Coach\nAFC,East,Al\n,,Bo\nNFC,East,Cy\n,,Di',
    'Coach,Conference,Division\nAl,AFC,AFC East\nBo,AFC,AFC East\nCy,NFC,NFC East\nDi,NFC,NFC East',
    'AFC East\nAl\nBo\n\nNFC East\nCy\nDi',
    'AFC\nEast\nAl\nBo\nNFC\nEast\nCy\nDi',
    'AFC East,NFC East\nAl,Cy\nBo,Di',
    'AFC,,,NFC\nCoach,Division,,Coach,Division\nAl,East,,Cy,East\nBo,East,,Di,East',
    'Coach,Division\n,AFC East\nAl\nBo\n,NFC East\nCy\nDi',
  ])('keeps AFC East from NFC East in %j', (text) => {
    expect(entered(text)).toEqual(['Al/AFC East', 'Bo/AFC East', 'Cy/NFC East', 'Di/NFC East']);
  });

  it('reads names typed as a numbered list under their divisions, and says which lines those are', () => {
    const text = 'Division A:\n1. One\n2. Two\n\nDivision B:\n- Three';
    expect(entered(text)).toEqual(['One/Division A', 'Two/Division A', 'Three/Division B']);
    expect(read(text).notes).toEqual(['Read as divisions: “Division A:”, “Division B:”.']);
  });
});

describe('the organizer', () => {
  it('picks the columns, also of a second table', () => {
    const text = 'Equipo,Entrenador,Otro\nHawks,Al,Cy\nOwls,Bo,Di';
    const roles = { 0: 'team', 1: 'coach', 2: 'coach' } as const;
    const uses = Object.fromEntries(
      readSheet(typed(text, { roles })).lines.flatMap(({ row, key }) => (row ? [] : [[key, 'out' as const]])),
    );
    expect(entered(text, { roles, uses })).toEqual(['Al/Hawks', 'Bo/Owls', 'Cy', 'Di']);
  });

  it('says what a comma does', () => {
    expect(entered('Smith, James\nJones, Chris', { keepsCommas: true })).toEqual(['Smith, James', 'Jones, Chris']);
    expect(entered('Al, Miami\nBo, Denver', { keepsCommas: false })).toEqual(['Al/Miami', 'Bo/Denver']);
    expect(entered('Smith, John\nLee, Ann', { keepsCommas: false, roles: { 0: 'last', 1: 'first' } })).toEqual([
      'John Smith',
      'Ann Lee',
    ]);
  });

  it('ticks, unticks and names divisions', () => {
    const text = 'Ivy League Al\nReds\nBo\nCy\nSee you there';
    const uses = {
      [keyOf(text, 'Ivy League Al')]: 'coach',
      [keyOf(text, 'Reds')]: 'division',
      [keyOf(text, 'See you there')]: 'out',
    } as const;
    expect(entered(text, { uses })).toEqual(['Ivy League Al', 'Bo/Reds', 'Cy/Reds']);
    expect(read(text, { uses }).leftOut).toEqual(['Row 5, “See you there”: unticked']);
  });

  it('unticks one of two rows that are the same', () => {
    const text = 'Al\nBo\nAl';
    expect(read(text).fault).toContain('Al is listed twice');
    expect(entered(text, { uses: { [keyOf(text, 'Al')]: 'out' } })).toEqual(['Bo', 'Al']);
  });

  it('keeps choices through an edit, and starts afresh with another list', () => {
    const text = 'Al,Hawks\nBo,Owls\nCy,Jets';
    const sheet = typed(text, { uses: { [keyOf(text, 'Bo')]: 'out' }, roles: { 1: 'unused' } });
    const after = (edited: string) => entered(edited, withText(sheet, edited));
    expect(after(`Di,Rams\n${text}`)).toEqual(['Di', 'Al', 'Cy']);
    expect(after('Ed,Bills\nFlo,Colts')).toEqual(['Ed/Bills', 'Flo/Colts']);
  });

  it('says whether an empty division is the one above, and is told who had none', () => {
    const text = 'Coach,Division\nAl,East\nBo,\nCy,West\nDi,West\nEd,';
    expect(read(text).notes).toContain('Put in the smallest division, as the list gives none: Bo; Ed.');
    const choices = { fillsDown: true, uses: { [keyOf(text, 'Al')]: 'out' } } as const;
    expect(entered(text, choices)).toEqual(['Bo/East', 'Cy/West', 'Di/West', 'Ed/West']);
  });

  it('moves one coach, and nobody else', () => {
    const list = listOf(typed([...'ABCDEFGH'].join('\n')));
    const moved = placed({ ...list, moves: new Map([['A', 'Division B']]) });
    expect(moved).toEqual(placed(list).with(0, 'A/Division B'));
  });
});

describe('a workbook', () => {
  it('gives the coaches of every sheet alike, and names the other sheets', async () => {
    const sheets = {
      Notes: 'Doors open at nine',
      Early: 'Coach\nAl\nBo',
      Empty: '',
      Late: 'Coach\nCy',
      Paid: 'Coach\nAl',
    };
    const list = await open(workbook(sheets));
    expect(placed(list)).toEqual(['Al/Division A', 'Bo/Division A', 'Cy/Division A']);
    expect(readCoachList(list).leftOut).toEqual([
      'The sheet “Notes”, with 1 name: not ticked',
      'The sheet “Paid”, with 1 name: not ticked',
    ]);
    const only = list.sheets.map((sheet) => ({ ...sheet, isUsed: sheet.name === 'Late' }));
    expect(placed({ ...list, sheets: only })).toEqual(['Cy/Division A']);
  });

  it.each([
    { 'AFC East': 'Al\nBo', 'NFC East': 'Cy\nDi' },
    { AFC: 'Coach\tDivision\nAl\tEast\nBo\tEast', NFC: 'Coach\tDivision\nCy\tEast\nDi\tEast' },
  ])('takes divisions from the names of the sheets of %j', async (sheets) => {
    expect(placed(await open(workbook(sheets)))).toEqual(['Al/AFC East', 'Bo/AFC East', 'Cy/NFC East', 'Di/NFC East']);
  });

  it.each(['Smith, John\tA; B\nLee, Ann\tC; D', 'Smith, John\nLee, Ann', 'Al "Ace" B\tMiami\nBo, Jr.\tDenver'])(
    'keeps the cells of %j whole',
    async (text) => {
      const { sheets } = readCoachList(await open(workbook({ Entries: text })));
      expect(sheets[0].rows).toEqual(text.split('\n').map((line) => line.split('\t')));
    },
  );
});

it.each([
  ['Coach\n"One\nTwo', 'Row 2 opens a quotation mark'],
  ['Team,Division\nHawks,East', 'Choose “Coach” above the column'],
  ['Coach,Team', 'at least two coaches'],
  ['x\n'.repeat(1001), 'has 1001 rows: the limit is 1000'],
  ['x,'.repeat(101), 'has 101 columns: the limit is 100'],
  [Array.from({ length: 257 }, (_, at) => `Coach ${at}`).join('\n'), '257 coaches: the limit is 256'],
])('names the fault in a list (%#)', (text, fault) => {
  expect(read(text).fault).toContain(fault);
});

it.each([
  [' \n', 'is empty'],
  ['%PDF-1.7', 'not a spreadsheet'],
  ['PK\x03\x04 cut short', 'cannot be read'],
  ['x'.repeat(2_000_001), 'the limit is 2 MB'],
])('names the fault in a file (%#)', async (file, fault) => {
  await expect(open(file)).rejects.toThrow(fault);
});

it('accounts for every name on any sheet, whatever the columns are said to hold', () => {
  const cell = fc.constantFrom(
    'NAME',
    'NAME',
    'NAME',
    '',
    '',
    'Coach',
    'Team',
    'Division',
    'AFC East',
    'Total',
    '1',
    '-',
  );
  const role = fc.constantFrom('coach', 'first', 'last', 'team', 'division', 'conference', 'unused');
  const sheets = fc.record({
    rows: fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 8 }),
    roles: fc.dictionary(fc.constantFrom('0', '1', '2', '3'), role, { maxKeys: 3 }),
  });
  const check = fc.property(sheets, ({ rows, roles }) => {
    let count = 0;
    const text = rows.map((row) => row.map((each) => (each === 'NAME' ? `Kim${count++}x` : each)).join(';')).join('\n');
    const {
      sheets: [sheet],
      coaches,
      leftOut,
      notes,
      fault,
    } = read(text, { roles });
    expect(fault ?? '').not.toMatch(/undefined|not a function/);
    const told = JSON.stringify([coaches, leftOut, notes]);
    for (const { at, role: held, isRead, sample } of sheet.columns) {
      if (!isRead) expect(sheet.fault ?? told).toContain(sheet.fault ?? sample);
      if (!isRead || !['coach', 'first', 'last'].includes(held)) continue;
      for (const row of sheet.rows)
        if (row[at].startsWith('Kim') && row !== sheet.headings) expect(told).toContain(row[at]);
    }
  });
  fc.assert(check, { seed: 3, numRuns: 1000 });
});
