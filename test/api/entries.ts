import { join } from 'node:path';
import ts from 'typescript';
import { ENTRIES, readManifest, ROOT } from '../../scripts/build/project.js';

/** Reads the entries' types from their source, which takes a fraction of the time of a build. */
export function readEntries() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const { name, exports } = readManifest(ROOT);
  const files = Object.entries(exports).flatMap(([path, { types = '' }]) => {
    const file = ENTRIES[types.replace(/^.*\/|\.d\.ts$/g, '')];
    return file ? [[name + path.slice(1), file]] : [];
  });
  // Otherwise the order within a union follows the order in which files were read.
  const stable = { ...options, stableTypeOrdering: true };
  const program = ts.createProgram(Object.values(Object.fromEntries(files)), stable);
  const checker = program.getTypeChecker();

  function describeExport(alias) {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const isTypeOnly = alias.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value) && !isTypeOnly;
    return { name: alias.name, symbol, isValue };
  }

  const entries = files.map(([specifier, file]) => ({
    specifier,
    exports: checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(describeExport)
      .sort(byName),
  }));
  return { checker, entries };
}

export const byName = (a, b) => a.name.localeCompare(b.name, 'en');

/** The node types are left out: docs/nodes is their report. */
export const isOurs = ({ declarations = [] }) =>
  !declarations.some((node) =>
    /\/(node_modules|tree\/src\/authoring\/generated)\//.test(node.getSourceFile().fileName),
  );

export const modifiersOf = ({ declarations: [node] = [] }) =>
  node ? ts.getCombinedModifierFlags(node) : 0;

/** What a user can reach on a type, without what it has from the DOM, Lit or the language. */
export const membersOf = (checker, type) =>
  checker
    .getPropertiesOfType(type)
    .filter(
      (member) =>
        isOurs(member) &&
        /^[^#]/.test(member.name) &&
        !member.name.startsWith('__@') &&
        !checker.isTupleType(type) &&
        !(modifiersOf(member) & ts.ModifierFlags.NonPublicAccessibilityModifier),
    )
    .sort(byName);

export const typeOf = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Type
    ? checker.getDeclaredTypeOfSymbol(symbol)
    : checker.getTypeOfSymbol(symbol);

/** The class, interface or alias that a type is printed as. */
export const nameOf = ({ aliasSymbol, symbol }) =>
  aliasSymbol ??
  (symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) ? symbol : undefined);

/** The members of a union, or the arguments of a generic such as an array. */
export const partsOf = (checker, type) => [
  ...(type.isUnionOrIntersection() ? type.types : []),
  ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
];
