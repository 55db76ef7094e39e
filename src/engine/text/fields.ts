import { z } from 'zod';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const plain = (key: string): string => key.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Whether two words differ by one letter added, dropped or changed, or by two letters swapped. */
function oneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  const same = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return swapped || same(1, 1) || same(1, 0) || same(0, 1);
}

function looksLike(key: string, field: string): boolean {
  const typed = plain(key);
  const meant = plain(field);
  return typed === meant || `${typed}mm` === meant || (meant.length > 3 && oneSlipApart(typed, meant));
}

/**
 * An object that keeps fields it does not know, unless one looks like a slip for a field that is missing. A known field
 * that is `null` counts as left out, as many JSON writers mean it.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  return z.preprocess((value, context) => {
    if (!isObject(value)) return value;
    let nulls = false;
    for (const key of Object.keys(value)) {
      if (Object.hasOwn(shape, key)) {
        nulls ||= value[key] === null;
        continue;
      }
      const meant = known.find((field) => !Object.hasOwn(value, field) && looksLike(key, field));
      if (meant) context.addIssue({ code: 'custom', path: [key], message: `is not a field: did you mean "${meant}"?` });
    }
    return nulls ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value;
  }, z.looseObject(shape));
}

export const shown = (value: unknown): string => {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
};

const KINDS: Record<string, string> = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function complaint(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (issue.code === 'custom') return issue.message;
  if (input === undefined) return 'is missing';
  const size = (limit: number | bigint, bound: string): string => {
    if (typeof input === 'number') return `must be ${bound} ${limit}, not ${input}`;
    return `must have ${bound} ${limit} ${typeof input === 'string' ? 'character' : 'item'}${limit === 1 ? '' : 's'}`;
  };
  if (issue.code === 'too_small') return size(issue.minimum, 'at least');
  if (issue.code === 'too_big') return size(issue.maximum, 'at most');
  if (issue.code === 'invalid_value') return `must be ${issue.values.map(shown).join(' or ')}, not ${shown(input)}`;
  if (issue.code !== 'invalid_type') return `cannot be ${shown(input)}`;
  return `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}, not ${shown(input)}`;
}

/** The checked value, or else one line that names the first field at fault. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`));
  const line = path.length > 0 ? `in ${what}, "${path.join('').replace(/^\./, '')}"` : what;
  throw new Error(`${line} ${complaint(issue)}`.replace(/\s+/g, ' ').replace(/(?<![.?])$/, '.'));
}

export const hasField = (value: unknown, field: string): boolean => isObject(value) && Object.hasOwn(value, field);
