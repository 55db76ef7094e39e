import { createRequire } from 'node:module';

/** MDN's record of the version in which each browser gained each feature. */
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** As MDN names it, such as `['safari_ios', '16.4']`. */
export type Release = readonly [browser: string, version: string];

const isAtMost = (a: string, b: string) => a.replace('≤', '').localeCompare(b, 'en', { numeric: true }) <= 0;

/** `feature` is a node of `compat`. One that MDN does not track is not lacking. */
export function lacks([browser, version]: Release, feature): boolean {
  const support = feature?.__compat?.support[browser];
  if (!support) return false;
  return ![support]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .some(
      ({ version_added: added, version_removed: removed }) =>
        added && isAtMost(added, version) && !(removed && isAtMost(removed, version)),
    );
}

/** A member of an interface, or without `member` the interface itself. */
export function featureOf(owner: string, member?: string) {
  const found = compat.api[owner] ?? compat.javascript.builtins[owner];
  return member === undefined ? found : (found?.[member] ?? found?.[`${member}_static`]);
}

/** Every global that the release lacks, as `[name]`, and every member, as `[owner, name]`. */
export const lackingApis = (release: Release): string[][] =>
  [...Object.entries(compat.api), ...Object.entries(compat.javascript.builtins)].flatMap(([owner, members]) => [
    ...(lacks(release, members) ? [[owner]] : []),
    ...Object.keys(members)
      .filter((name) => lacks(release, members[name]))
      .map((name) => [owner, name.replace(/_static$/, '')]),
  ]);

/** A script that takes all of those away, which shows what the libraries need too. */
export const scriptPosingAs = (release: Release) => `
  for (const [owner, name] of ${JSON.stringify(lackingApis(release))}) {
    const holder = owner === 'Window' ? globalThis : globalThis[owner];
    if (name === undefined) delete globalThis[owner];
    else if (name !== owner) for (const each of [holder, holder?.prototype]) each && Reflect.deleteProperty(each, name);
  }`;
