import type { HouseRule, Options } from '../../../rules/core';

/** Words stay in the book's order, and amounts count up within their unit. */
export function valuesOf({ values, range }: HouseRule): HouseRule['values'] {
  const { least = 1, most = 0, step = 1, unit = '' } = range ?? {};
  const inRange = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, at) => least + at * step)
    .filter((number) => !values.some(({ value }) => value === number))
    .map((value) => ({ value, label: `${value}${unit}` }));
  const all = [...values, ...inRange];
  const amountOf = ({ value }: (typeof all)[number]): number => parseFloat(String(value));
  const unitOf = ({ value }: (typeof all)[number]): string => String(value).replace(/[\d.]/g, '');
  const amounts = all
    .filter((each) => !Number.isNaN(amountOf(each)))
    .sort((a, b) => unitOf(b).localeCompare(unitOf(a)) || amountOf(a) - amountOf(b));
  return [...all.filter((each) => !amounts.includes(each)), ...amounts];
}

export const changedRules = (houseRules: readonly HouseRule[], options: Options): HouseRule[] =>
  houseRules.filter(({ id, values }) => (options[id] ?? values[0].value) !== values[0].value);

/** Such as "What makes a tackle: only the defender's front". */
export function ruleWords(rule: HouseRule, options: Options): string {
  const { label = '' } = valuesOf(rule).find(({ value }) => value === options[rule.id]) ?? {};
  return `${rule.label}: ${label.charAt(0).toLowerCase()}${label.slice(1)}`;
}
