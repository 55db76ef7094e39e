import Papa from 'papaparse';
import { decodeText } from './text';

export type Rows = readonly (readonly string[])[];

/** One sheet of a spreadsheet, as delimited text that people can edit. Only a workbook's sheets have names. */
export type Sheet = { readonly name: string; readonly text: string };

export const MOST_SHEET_BYTES = 2_000_000;
const DELIMITERS = ['\t', ';', ',', '|'];

// An apostrophe before a sign is how spreadsheets, and our own exports, keep text from being a formula.
const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');

const split = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n' });

/** The delimiter that divides the most rows, which a title or a stray comma does not sway. */
function delimiterOf(text: string): string {
  // Among cells pasted with tabs, the comma of "Smith, John" divides nothing.
  const counted = /\S\t+\S/.test(text) && !/, *\t/.test(text) ? text.replaceAll(', ', ' ') : text;
  const divided = DELIMITERS.map((delimiter) => split(counted, delimiter).data.filter((row) => row.length > 1).length);
  return DELIMITERS[divided.indexOf(Math.max(...divided))];
}

/** Typed, pasted or saved text as rows of cells. Empty rows are kept, so that messages can give row numbers. */
export function rowsOfText(source: string): { rows: Rows; delimiter: string } {
  if (source.length > MOST_SHEET_BYTES) throw new Error('That list is too long: the limit is 2 MB.');
  const lines = source.replace(/^\ufeff/, '').replace(/\r+\n?/g, '\n');
  const declared = /^"?sep=(.)"?(?=\n)/i.exec(lines);
  const text = declared ? lines.slice(declared[0].length) : lines;
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const { data, errors } = split(delimiter === '\t' ? text : text.replace(/([,;|]) +"/g, '$1"'), delimiter);
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new Error(`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark and never closes it.`);
  return { rows: data.map((row) => row.map(tidy)), delimiter };
}

async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new Error('That spreadsheet cannot be read. Save it as CSV or as an Excel workbook (.xlsx), and try again.');
  });
  return sheets.map(({ sheet, data }) => ({
    name: tidy(sheet),
    text: Papa.unparse(
      data.map((row) => row.map((cell) => tidy(cell instanceof Date ? cell.toJSON() : String(cell ?? '')))),
      { newline: '\n', quotes: (cell: string) => /[;|]/.test(cell) },
    ),
  }));
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) return sheetsOfWorkbook(bytes);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new Error(
      'That is an old Excel file (.xls), or one with a password. Save it as CSV or .xlsx, and try again.',
    );
  }
  const text = decodeText(bytes);
  if (text.includes('\0') || /^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|\{\s*"|\[\s*[{"])/i.test(text)) {
    throw new Error('That file is not a spreadsheet. Save the list as CSV or .xlsx, and try again.');
  }
  return [{ name: '', text }];
}

/** Every sheet of an Excel workbook that holds anything, or the one of delimited text in any usual encoding. */
export async function sheetsOfFile(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes.length > MOST_SHEET_BYTES) throw new Error('That file is too large for a list: the limit is 2 MB.');
  const sheets = (await sheetsOf(bytes)).filter(({ text }) => text.trim());
  if (sheets.length === 0) throw new Error('That file is empty.');
  return sheets;
}
