import { strToU8, zipSync } from 'fflate';

const [MAIN, LINKS] = ['spreadsheetml/2006/main', 'officeDocument/2006/relationships'].map(
  (path) => `http://schemas.openxmlformats.org/${path}`,
);

function worksheet(text: string) {
  const cell = (row: number) => (value: string, at: number) =>
    value && `<c r="${'ABCDEFGHIJ'[at]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = text.split('\n').map(
    (line, at) =>
      `<row r="${at + 1}">${line
        .split('\t')
        .map(cell(at + 1))
        .join('')}</row>`,
  );
  return `<worksheet xmlns="${MAIN}"><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** An Excel file of named sheets, each given as lines of cells between tabs. */
export function workbook(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const linked = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${LINKS}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${listed.join('')}</sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${linked.join('')}</Relationships>`),
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/sheet${at}.xml`, strToU8(worksheet(sheets[name]))])),
  });
}
