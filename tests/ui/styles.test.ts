import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const files = readdirSync('src/ui', { recursive: true, encoding: 'utf8' }).map((file) => join('src/ui', file));
const endingIn = (ending: string) => files.filter((file) => file.endsWith(ending));
const read = (file: string) => readFileSync(file, 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const distinct = (names: string[]) => [...new Set(names)].sort();
const classesIn = (selector: string) => found(selector, /\.([a-z][\w-]*)/gi);
const localClassesIn = (selector: string) => classesIn(selector.replace(/:global\(.*?\)/g, ''));

const selectorsOf = (file: string) =>
  found(read(file).replace(/\/\*.*?\*\//gs, ''), /([^{};]+)\{/g)
    .filter((prelude) => !/^\s*(@|from\b|to\b)/.test(prelude))
    .flatMap((list) => list.split(/,(?![^()]*(?:\([^()]*\)[^()]*)*\))/));

const modules = endingIn('.module.css');
const theme = endingIn('.css').filter((file) => !modules.includes(file));
const vocabulary = theme.flatMap(selectorsOf).flatMap(classesIn);

const usesOf = (module: string) =>
  endingIn('.tsx').flatMap((file) =>
    [...read(file).matchAll(/import (\w+) from '(.*\.module\.css)'/g)]
      .filter(([, , path]) => join(dirname(file), path) === module)
      .flatMap(([, name]) => found(read(file), new RegExp(`(?<![\\w/-])${name}\\.(\\w+)`, 'g'))),
  );

it('has no global stylesheet but the theme’s', () => {
  expect(distinct(theme.map((file) => dirname(file)))).toEqual([join('src/ui/components/theme')]);
});

it('spells out only the theme’s classes', () => {
  const inMarkup = endingIn('.tsx').flatMap((file) => found(read(file), /className=(?:"|\{`)([\w -]+)/g));
  const inModules = modules.flatMap((file) => found(read(file), /:global\(\.(.*?)\)/g));
  const names = [...inMarkup, ...inModules].flatMap((list) => list.trim().split(' '));
  expect(names.filter((name) => !vocabulary.includes(name))).toEqual([]);
});

describe.each(modules)('%s', (module) => {
  it('defines just the classes that are used', () => {
    expect(distinct(selectorsOf(module).flatMap(localClassesIn))).toEqual(distinct(usesOf(module)));
  });

  // A stylesheet stays loaded after its screen has gone.
  it('ties every rule to a class of its own', () => {
    expect(selectorsOf(module).filter((selector) => localClassesIn(selector).length === 0)).toEqual([]);
  });
});
