type CsvCell = string | number | undefined;

function field(cell: CsvCell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : String(cell);
  // Spreadsheets run a cell that starts like a formula. Where semicolons divide cells, one may start mid-text.
  const text = cell.replace(/(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g, "$1'$2");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV that Excel opens with its accents intact, and in which no text is a formula. Numbers stay numbers. */
export const toCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;

/** A heading, and how to fill the cell under it. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => CsvCell];

export const tableCsv = <Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string =>
  toCsv([columns.map(([heading]) => heading), ...rows.map((row) => columns.map(([, cell]) => cell(row)))]);
