import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type * as Esbuild from 'esbuild';
import { PathError } from './find-widgets.ts';

export interface BuiltScript {
  code: string;
  /** A source map, whose paths start from the widget's folder. */
  map: string;
  /** The files that went into it. */
  inputs: string[];
}

const ENTRY = '<entry>';

function loadEsbuild(): typeof Esbuild {
  try {
    return createRequire(import.meta.url)('esbuild') as typeof Esbuild;
  } catch (cause) {
    throw new PathError(
      'TypeScript and modules need esbuild. Run:\n\n  npm install --save-dev esbuild',
      { cause },
    );
  }
}

/** Bundles a module and all that it imports into one script, in the JavaScript that Fa runs. */
export function buildScript(folder: string, entry: string): BuiltScript {
  const { buildSync } = loadEsbuild();
  const home = realpathSync(folder);
  try {
    const { outputFiles, metafile } = buildSync({
      // Imported, so that whatever it exports is left out.
      stdin: {
        contents: `import ${JSON.stringify(`./${entry}`)};`,
        resolveDir: home,
        sourcefile: ENTRY,
      },
      absWorkingDir: home,
      outfile: 'out.js',
      bundle: true,
      // A `"sideEffects": false` in the author's package.json would drop the whole widget.
      ignoreAnnotations: true,
      format: 'esm',
      platform: 'neutral',
      mainFields: ['module', 'main'],
      target: 'es2020',
      supported: { 'top-level-await': true },
      charset: 'utf8',
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    const paths = Object.keys(metafile.inputs).filter((path) => path !== ENTRY);
    const inputs = paths.map((path) => resolve(home, path));
    const foreign = paths.find((path) => !mayImport(home, resolve(home, path)));
    if (foreign) {
      const importer = paths.find((path) =>
        metafile.inputs[path]!.imports.some((each) => each.path === foreign),
      );
      return failing(
        `"${foreign}" is hidden or lies outside the project, so it cannot be imported.`,
        importer ?? entry,
      );
    }
    const text = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
    return { code: text('.js'), map: text('.map'), inputs };
  } catch (error) {
    const [first] = (error as Partial<Esbuild.BuildFailure>).errors ?? [];
    if (!first) throw error;
    const { file = entry, line, column = 0, lineText = '' } = first.location ?? {};
    // esbuild counts columns in bytes.
    const before = Buffer.from(lineText)
      .subarray(0, column)
      .toString()
      .replace(/^\uFEFF/, '');
    return { ...failing(first.text, file, line, before.length), inputs: [resolve(home, file)] };
  }
}

function projectOf(folder: string, above = folder): string {
  if (existsSync(join(above, 'package.json'))) return above;
  return dirname(above) === above ? folder : projectOf(folder, dirname(above));
}

/** A widget is not trusted, and what it imports it can send away. */
function mayImport(folder: string, path: string): boolean {
  const parts = relative(projectOf(folder), path).split(sep);
  const isHidden = (part: string) => part.startsWith('.');
  return parts.includes('node_modules') ? !isHidden(parts.at(-1)!) : !parts.some(isHidden);
}

/** A script that fails at the author's place, so that every tool shows it as it does any other error. */
function failing(message: string, file: string, line = 1, column = 0): BuiltScript {
  // The reader of source maps also takes mappings that are not encoded.
  const mappings = [[[0, 0, line - 1, column]]];
  return {
    code: `throw new SyntaxError(${JSON.stringify(message)});`,
    map: JSON.stringify({ version: 3, sources: [file], names: [], mappings }),
    inputs: [],
  };
}
