import { compat, lacks, type Release } from './compat-data';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

/** MDN files functions under the type that they give, at any depth. */
const named = (node, name: string) =>
  node[name] ??
  Object.keys(node)
    .filter((key) => key !== '__compat')
    .map((key) => named(node[key], name))
    .find(Boolean);

function unit(name: string) {
  const size = { d: 'dynamic', s: 'small', l: 'large' }[/^([dsl])v/.exec(name)?.[1]];
  if (size) return types.length[`viewport_percentage_units_${size}`];
  return name.startsWith('cq') ? types.length.container_query_length_units : types.length[name];
}

/** Each feature of a built style sheet, as `[name, MDN's node]`. */
function* featuresIn(css: string) {
  const all = (text: string, pattern: RegExp) => text.match(pattern) ?? [];
  const open: string[] = [];
  for (const [, text, end] of css.replace(/url\(.*?\)|".*?"|\/\*.*?\*\//g, '').matchAll(/([^{};]*)([{};])/g)) {
    if (end === '{') {
      if (open.some((outer) => !outer.startsWith('@'))) yield ['nesting', selectors.nesting];
      for (const name of all(text, /(?<=^@)[\w-]+/g)) yield [`@${name}`, atRules[name]];
      if (/^@media.*[<>]/.test(text)) yield ['a range in @media', atRules.media.range_syntax];
      for (const name of all(text, /(?<=:)[a-z][\w-]*/g)) yield [`:${name}`, selectors[name]];
      open.push(text.trim());
      continue;
    }
    const [, name, value = ''] = /([\w-]+):(.*)/s.exec(text) ?? [];
    if (name) yield [name, properties[name]];
    for (const word of all(value, /[a-z][\w-]*/g)) yield [`${name}: ${word}`, properties[name]?.[word]];
    for (const call of all(value, /[a-z][\w-]*(?=\()/g)) yield [`${call}()`, named(types, call)];
    for (const each of all(value, /(?<=\d)[a-z]+/g)) yield [each, unit(each)];
    if (end === '}') open.pop();
  }
}

export const lackingInStyles = (release: Release, css: string): string[] =>
  [...new Set([...featuresIn(css)].filter(([, feature]) => lacks(release, feature)).map(([name]) => name))].sort();
