import { describeBytes } from '../limits.ts';
import { finding } from './finding.ts';
import { resolvePath } from './paths.ts';
import { ENTRY_FILE, type Piece, placeAfter, sourceOf } from './source-map.ts';
import { byteLength } from './text.ts';
import type { AssembledSource, Finding } from './types.ts';

const DEEPEST_NESTING = 5;

const IMPORT_LINE =
  /^[ \t]*import(?:[ \t][^'"\n]*?\bfrom)?[ \t]*['"](\.[^'"\n]*)['"][ \t]*(?:;[ \t]*)?$/;
const INCLUDE_CALL = /\bjsr\.include\(\s*['"]([^'"\n]+)['"]\s*\)/;
const DIRECTIVE = new RegExp(`${IMPORT_LINE.source}|${INCLUDE_CALL.source}`, 'gm');
const RENAMING = /^[^'"]*[\s*]as\s/;
const EXPORT_KEYWORD =
  /^([ \t]*)export(?=[ \t]+(?:(?:async[ \t]+)?function|class|const|let|var)\b)/gm;

class SourceTooLarge extends Error {}

/**
 * Joins `entries` into one script as Fa does: by text substitution, so that all files share a scope.
 * `read` gives a file's clean text.
 */
export function assembleSource(
  entries: readonly string[],
  read: (path: string) => string | undefined,
  mostBytes: number,
): { source: AssembledSource; findings: Finding[] } {
  const pieces: Piece[] = [];
  const findings = new Map<string, Finding>();
  const imported = new Set<string>();
  let bytes = 0;

  function inline(file: string, original: string, depth: number): void {
    // Counting what is read, not what comes out, also bounds includes that multiply to nothing.
    bytes += byteLength(original);
    if (bytes > mostBytes) throw new SourceTooLarge();
    // Blanks keep the columns of the line.
    const text = depth === 0 ? original : original.replace(EXPORT_KEYWORD, '$1      ');
    let done = 0;
    let place = placeAfter('');
    const pass = (end: number) => {
      const passed = text.slice(done, end);
      place = placeAfter(passed, place);
      done = end;
      return passed;
    };
    const copy = (end: number) => pieces.push({ file, ...place, text: pass(end) });

    for (const { 0: directive, 1: importPath, 2: includePath = '', index } of text.matchAll(
      DIRECTIVE,
    )) {
      copy(index);
      const difference = differenceOnFa(directive, importPath ?? includePath, file, depth);
      if (difference) {
        const differs = finding('import_differs', difference, { file, line: place.line });
        findings.set(differs.message, differs);
      }
      const reason = follow(importPath ?? includePath, file, importPath !== undefined, depth + 1);
      if (reason) {
        const skipped = finding(
          'import_skipped',
          `"${importPath ?? includePath}" was left out: ${reason}`,
          { file, line: place.line },
        );
        findings.set(skipped.message, skipped);
      }
      pass(index + directive.length);
    }
    copy(text.length);
    // A closing line comment would swallow what follows the directive.
    if (depth > 0 && text.includes('//', text.lastIndexOf('\n')))
      pieces.push({ file, ...place, text: '\n' });
  }

  /** How a directive that looks right goes wrong on Fa, if it does. */
  function differenceOnFa(directive: string, path: string, from: string, depth: number) {
    const file = resolvePath(path, from);
    if (file === undefined || read(file) === undefined) return undefined;
    // Fa joins the listed files first, and by then has forgotten where each lay.
    if (depth === 0 && resolvePath(path) !== file)
      return `Fa looks for "${path}" from the app's root, as the manifest names this file. Move this file there, or install what fa-widget pack builds.`;
    if (!IMPORT_LINE.test(directive)) return undefined;
    if (entries.includes(file) && (entries.length > 1 || file !== ENTRY_FILE))
      return `${file} is both listed in "files" and imported, so Fa runs it twice. Keep one of the two.`;
    if (RENAMING.test(directive))
      return `Fa pastes "${path}" in and drops the name after "as". Use the file's own names, or call the entry widget.mjs to get real modules.`;
    return undefined;
  }

  /** Inlines the file that a directive names, or returns why not. */
  function follow(path: string, from: string, once: boolean, depth: number): string | undefined {
    const file = resolvePath(path, from);
    if (file === undefined) return "it lies outside the widget's folder.";
    if (once && imported.has(file)) return undefined;
    const text = read(file);
    if (text === undefined) {
      return `there is no file ${file}.${read(`${file}.js`) === undefined ? '' : ' Add ".js" to the path.'}`;
    }
    if (depth > DEEPEST_NESTING) return `files nest at most ${DEEPEST_NESTING} deep.`;
    if (once) imported.add(file);
    inline(file, text, depth);
    return undefined;
  }

  try {
    for (const file of entries) {
      const last = pieces.at(-1);
      if (last) last.text += '\n';
      imported.add(file);
      inline(file, read(file) ?? '', 0);
    }
  } catch (error) {
    if (!(error instanceof SourceTooLarge)) throw error;
    const message = `With its imports and includes, the source is larger than ${describeBytes(mostBytes)}. Load data with jsr.loadAsset instead.`;
    return {
      source: sourceOf([]),
      findings: [finding('file_too_large', message, { fatal: true })],
    };
  }
  return { source: sourceOf(pieces), findings: [...findings.values()] };
}
