import { resolve } from 'node:path';
import ts from 'typescript';

const options = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noImplicitAny: false,
  lib: ['lib.es2023.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  noEmit: true,
};

/** Checks widget sources as an author's editor does. Returns a function that gives one's errors. */
export function typeChecker(sources, declarations = {}) {
  const pathOf = (source) => resolve(`widget-${sources.indexOf(source)}.js`);
  const files = {
    ...declarations,
    ...Object.fromEntries(sources.map((source) => [pathOf(source), source])),
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files[path] ?? ts.sys.readFile(path);
  const program = ts.createProgram(
    [resolve('entries/jsr.ts'), ...Object.keys(files)],
    options,
    host,
  );
  return (source) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(pathOf(source)))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
      .join('\n');
}
