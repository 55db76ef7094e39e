import Papa from 'papaparse';
import { decodeText } from './text';

export type Rows = readonly (readonly string[])[];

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
  const divided = DELIMITERS.map((delimiter) => split(text, delimiter).data.filter((row) => row.length > 1).length);
  return DELIMITERS[divided.indexOf(Math.max(...divided))];
}

/** Typed, pasted or saved text as rows of cells. Empty rows are kept, so that messages can give row numbers. */
export function rowsOfText(source: string): Rows {
  if (source.length > MOST_SHEET_BYTES) throw new Error('That list is too long: the limit is 2 MB.');
  const lines = source.replace(/^\ufeff/, '').replace(/\r+\n?/g, '\n');
  const declared = /^"?sep=(.)"?(?=\n)/i.exec(lines);
  const text = declared ? lines.slice(declared[0].length) : lines;
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const { data, errors } = split(delimiter === '\t' ? text : text.replace(/([,;|]) +"/g, '$1"'), delimiter);
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new Error(`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark and never closes it.`);
  return data.map((row) => row.map(tidy));
}

async function rowsOfWorkbook(bytes: Uint8Array): Promise<Rows> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new Error('That spreadsheet cannot be read. Save it as CSV or as an Excel workbook (.xlsx), and try again.');
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const sheet = filled.find(({ sheet: title }) => /coach/i.test(title)) ?? filled.at(0);
  return sheet?.data.map((row) => row.map((cell) => tidy(String(cell ?? '')))) ?? [];
}

/** The rows of an Excel workbook, or of delimited text in any usual encoding. */
export async function rowsOfFile(bytes: Uint8Array): Promise<Rows> {
  if (bytes.length > MOST_SHEET_BYTES) throw new Error('That file is too large for a list: the limit is 2 MB.');
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) return rowsOfWorkbook(bytes);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new Error(
      'That is an old Excel file (.xls), or one with a password. Save it as CSV or .xlsx, and try again.',
    );
  }
  const text = decodeText(bytes);
  if (text.includes('\0') || /^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|\{\s*"|\[\s*[{"])/i.test(text)) {
    throw new Error('That file is not a spreadsheet. Save the list as CSV or .xlsx, and try again.');
  }
  return rowsOfText(text);
}
