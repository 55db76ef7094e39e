import { decodeText } from './text';

const DEEPEST_NESTING = 32;

function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length && depth <= DEEPEST_NESTING; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > DEEPEST_NESTING;
}

function syntaxFault(text: string, { message }: Error): string {
  const unquoted = text.replace(/"[^"\n]*("|$)/g, (quote) => ' '.repeat(quote.length));
  const slips: [RegExp, string][] = [
    [/[“”]/, 'has curly quotes: use straight ones (")'],
    [/\/\/|\/\*/, 'has a comment, which JSON does not allow'],
    [/'/, 'has single quotes: use double ones (")'],
    [/:\s*-?\d+,\d/, 'has a decimal comma: use a point'],
    [/\b(NaN|Infinity|None|True|False)\b/, 'has a value that JSON does not allow'],
  ];
  const lineAt = (index: number): number => text.slice(0, index).split(/\r\n|\r|\n/).length;
  if (!/^\s*[{[]/.test(text)) return 'is not JSON: it should start with "{"';
  for (const [pattern, advice] of slips) {
    const index = unquoted.search(pattern);
    if (index >= 0) return `is not valid JSON: line ${lineAt(index)} ${advice}`;
  }
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? NaN);
  if (/end of (JSON|data)/i.test(message) || position >= text.length) return 'is cut short: its JSON ends too soon';
  const comma = text.search(/,\s*[}\]]/);
  if (comma >= 0) return `is not valid JSON: line ${lineAt(comma)} has a comma with nothing after it`;
  return position >= 0 ? `is not valid JSON: look at line ${lineAt(position)}` : 'is not valid JSON';
}

export const tooLarge = (what: string, mostBytes: number): Error =>
  new Error(`${what} is larger than ${mostBytes / 2 ** 20} MB, which is more than Line Judge reads.`);

/** Parses a JSON file. It throws one line that starts with `what`, such as "the setup". */
export function parseJson(file: string | Uint8Array, what: string, mostBytes: number): unknown {
  if (file.length > mostBytes) throw tooLarge(what, mostBytes);
  const text = (typeof file === 'string' ? file : decodeText(file)).replace(/^\uFEFF+/, '').trimEnd();
  if (text === '') throw new Error(`${what} is empty.`);
  if (nestsTooDeep(text)) throw new Error(`${what} is nested more than ${DEEPEST_NESTING} levels deep.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${what} ${syntaxFault(text, error as Error)}.`);
  }
}
