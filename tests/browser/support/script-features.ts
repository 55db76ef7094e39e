import { relative, sep } from 'node:path';
import ts from 'typescript';
import { compat, featureOf, lackingApis, lacks, type Release } from './compat-data';

/** TypeScript's names for the owners of members, where they are not MDN's. */
const mdnName = (name: string) =>
  name
    .replace(/^Readonly(?=Array|Map|Set)|Constructor$/, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');

/** Each feature of the browser that a piece of syntax uses, as `[name, MDN's node]`. */
function* featuresAt(node: ts.Node, program: ts.Program, suspects: Set<string>) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  function* member(of: ts.Node, name: string) {
    if (!suspects.has(name)) return;
    const known = checker.getNonNullableType(checker.getTypeAtLocation(of));
    for (const part of known.isUnionOrIntersection() ? known.types : [known]) {
      const apparent = checker.getApparentType(part);
      const property = apparent.getProperty(name);
      if (!isBuiltIn(property)) continue;
      // MDN files a mixin's member under the interface that has it, and an inherited one under its first owner.
      const owners = [apparent.getSymbol(), ...property!.declarations!.map(({ parent }) => parent.symbol)];
      const owner = owners.map((each) => mdnName(each?.name ?? '')).find((each) => featureOf(each, name));
      if (owner) yield [`${owner}.${name}`, featureOf(owner, name)];
    }
  }
  if (ts.isPropertyAccessExpression(node)) yield* member(node.expression, node.name.text);
  else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    yield* member(node.parent, (node.propertyName ?? node.name).getText());
  } else if (ts.isForOfStatement(node) && node.awaitModifier) {
    const owner = checker.getTypeAtLocation(node.expression).getSymbol()?.name ?? '';
    yield [`${owner}[Symbol.asyncIterator]`, featureOf(owner, '@@asyncIterator')];
  } else if (ts.isIdentifier(node) && node.parent.name !== node && suspects.has(node.text)) {
    const feature = featureOf(node.text) ?? compat.api.Window[node.text];
    if (feature && isBuiltIn(checker.getSymbolAtLocation(node))) yield [node.text, feature];
  }
}

/** What these source files use and the release lacks, each as "FEATURE in FILE". Types leave no trace, so do not count. */
export function lackingInScripts(release: Release, files: string[]): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options);
  // Working out a type is slow, so it is done only for the names that could matter.
  const suspects = new Set(lackingApis(release).map((path) => path.at(-1)!));
  const found = new Set<string>();
  for (const source of program.getSourceFiles()) {
    const file = relative('.', source.fileName).replaceAll(sep, '/');
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      for (const [name, feature] of featuresAt(node, program, suspects)) {
        if (lacks(release, feature)) found.add(`${name} in ${file}`);
      }
      ts.forEachChild(node, visit);
    };
    if (files.includes(file)) visit(source);
  }
  return [...found].sort();
}
