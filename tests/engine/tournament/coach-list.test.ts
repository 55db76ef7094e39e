import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { rowsOfFile, rowsOfText } from '../../../src/engine/text/rows';
import { coachListText, readCoachList } from '../../../src/engine/tournament/coach-list';

const read = async (file: string | Uint8Array) =>
  readCoachList(await rowsOfFile(typeof file === 'string' ? strToU8(file) : file));

const PLAIN = 'Coach,Team,Division\nCoach É,Hawks,East\nCoach B,Bears,East\nCoach C,Owls,West\n';
const COACHES = [
  { name: 'Coach É', team: 'Hawks', division: 'East' },
  { name: 'Coach B', team: 'Bears', division: 'East' },
  { name: 'Coach C', team: 'Owls', division: 'West' },
];

function workbook(csv: string) {
  const rows = csv
    .trim()
    .split('\n')
    .map(
      (line, row) =>
        `<row r="${row + 1}">${line
          .split(',')
          .map((cell, at) => `<c r="${'ABC'[at]}${row + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`)
          .join('')}</row>`,
    );
  const [main, links] = ['spreadsheetml/2006/main', 'officeDocument/2006/relationships'].map(
    (path) => `http://schemas.openxmlformats.org/${path}`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns="${main}" xmlns:r="${links}"><sheets><sheet name="Entries" sheetId="1" r:id="r1"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="r1" Type="${links}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet xmlns="${main}"><sheetData>${rows.join('')}</sheetData></worksheet>`,
    ),
  });
}

it.each<[string, string | Uint8Array]>([
  ['plain CSV', PLAIN],
  ['a byte-order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['semicolons, declared', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['pasted cells', PLAIN.replaceAll(',', '\t')],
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
  ['a line of marks at the end', `${PLAIN}***`],
  ['merged division cells', PLAIN.replace('Bears,East', 'Bears,')],
  ['an Excel workbook', workbook(PLAIN)],
])('reads a list saved with %s', async (_, file) => {
  expect(await read(file)).toEqual(COACHES);
});

it('reads names typed as a numbered list under their divisions', async () => {
  expect(await read('Division A:\n1. One\n2. Two\n\nDivision B:\n- Three')).toEqual([
    { name: 'One', division: 'Division A' },
    { name: 'Two', division: 'Division A' },
    { name: 'Three', division: 'Division B' },
  ]);
});

it.each([
  ['', 'No coaches were found'],
  ['Coach,Team\nOne,Hawks\n,Bears', 'Row 3 has a team, Bears, but no coach'],
  ['Coach\n"One\nTwo', 'Row 2 opens a quotation mark'],
  ['Team,Division\nHawks,East', 'No column is headed “Coach”'],
  ['%PDF-1.7', 'not a spreadsheet'],
  ['PK\x03\x04 cut short', 'cannot be read'],
  ['x'.repeat(2_000_001), 'the limit is 2 MB'],
])('names the fault in a list (%#)', async (file, fault) => {
  await expect(read(file)).rejects.toThrow(fault);
});

it('reads back the list that it writes', () => {
  const entrants = [...COACHES, { name: 'Coach "D", Jr.', team: 'A; B', division: 'West' }];
  expect(readCoachList(rowsOfText(coachListText(entrants)))).toEqual(entrants);
});

it('gives names or a plain message for any text', async () => {
  const text = fc.array(
    fc.constantFrom('Coach', 'Team', 'Division A', 'x', '1', ',', ';', '\t', '"', '\n', '\n', ' '),
    { maxLength: 25 },
  );
  const check = fc.asyncProperty(text, (parts) =>
    read(parts.join('')).then(
      (entrants) => void expect(entrants.every(({ name }) => name.length > 0)).toBe(true),
      (error) => void expect(error.name).toBe('Error'),
    ),
  );
  await fc.assert(check, { seed: 3, numRuns: 1000 });
});
