import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { FINDING_CODES, parseJson, PERMISSIONS, readPackage } from '../index.ts';

const FIELDS = [
  'id',
  'name',
  'nameI18n',
  'descriptionI18n',
  'version',
  'minRuntime',
  'icon',
  'allowedCommands',
  'platforms',
  'chrome',
  'widget',
  'files',
  'tags',
  '__proto__',
  ...PERMISSIONS,
];
const path = fc.constantFrom('widget.js', 'a.js', '../a.js', '/a.js', 'constructor', '', '.');
const fieldValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constant(true),
  path,
  fc.array(path, { maxLength: 3 }),
  fc.record({ entry: path, en: fc.record({ file: path }) }),
);

test('any manifest is read to a whole one, with only the flags that are literally true', () => {
  const property = fc.property(fc.dictionary(fc.constantFrom(...FIELDS), fieldValue), (fields) => {
    const { manifest, findings } = readPackage({
      'manifest.json': JSON.stringify(fields),
      'widget.js': 'a',
    });
    expect(manifest.permissions).toEqual(PERMISSIONS.filter((flag) => fields[flag] === true));
    for (const field of ['id', 'name', 'version', 'icon']) expect(manifest[field]).toMatch(/\S/);
    for (const { code, severity, fatal } of findings)
      expect(severity).toBe(fatal ? 'error' : FINDING_CODES[code]);
    const runnable = !findings.some(({ fatal }) => fatal);
    if (runnable) expect(new Set(manifest.entries)).toEqual(new Set(['widget.js']));
  });
  fc.assert(property, fuzz());
});

test('damaged JSON is faulted at a place within it, and not before the damage', () => {
  const damage = fc.constantFrom(...'{}[],:"\\/-.e0\t', '', '😀');
  const property = fc.property(fc.jsonValue(), fc.nat(), damage, (value, at, inserted) => {
    const json = JSON.stringify(value, null, 1);
    const before = json.slice(0, at % json.length);
    const text = before + inserted + json.slice(before.length + 1);
    const parsed = parseJson(text);
    if (parsed.ok) return void expect(parsed.value).toEqual(JSON.parse(text));
    // A comma that has become the last is blamed on its own line.
    expect(parsed.line).toBeGreaterThanOrEqual(before.split('\n').length - 1);
    expect(parsed.column).toBeLessThanOrEqual(text.split('\n')[parsed.line - 1].length + 1);
  });
  fc.assert(property, fuzz());
});

const NAMES = ['widget.js', 'a.js', 'lib/b.js', 'lib/c.js'];
const statement = fc.record({
  kind: fc.constantFrom('import', 'include', 'export', 'plain', 'comment'),
  target: fc.constantFrom(...NAMES, 'missing.js'),
});
const folder = fc.array(fc.array(statement, { minLength: 1, maxLength: 4 }), {
  minLength: 4,
  maxLength: 4,
});

/** Each line but an import holds a mark that names its file and line. */
function filesOf(statements, kinds = (kind) => kind, lineEnd = '\n') {
  const files = NAMES.map((name, index) => {
    const lines = statements[index].map(({ kind, target }, line) => {
      const to = `${name.includes('/') ? '..' : '.'}/${target}`;
      const mark = `<${name}:${line + 1}>`;
      return {
        import: `import { x } from '${to}';`,
        include: `jsr.include('${to}'); ${mark}`,
        export: `export const ${mark}`,
        plain: `  ${mark}`,
        comment: `${mark} // note`,
      }[kinds(kind)];
    });
    return [name, lines.join(lineEnd)];
  });
  return Object.fromEntries(files);
}

const marksIn = (code) =>
  code
    .split('\n')
    .flatMap((text, index) =>
      [...text.matchAll(/<(.+?):(\d+)>/g)].map((match) => ({ match, text, line: index + 1 })),
    );

test('every place in an assembled source leads back to where it was written', () => {
  const property = fc.property(folder, (statements) => {
    const files = filesOf(statements);
    const { source } = readPackage(files);
    expect(source.code).not.toMatch(/\bimport\b|jsr\.include/);
    expect(readPackage(filesOf(statements, undefined, '\r\n')).source.code).toBe(source.code);
    for (const { match, line, text } of marksIn(source.code).slice(0, 50)) {
      const [mark, file, written] = match;
      const column = files[file].split('\n')[written - 1].indexOf(mark) + 1;
      expect(source.locate(line, match.index + 1)).toEqual({ file, line: Number(written), column });
      expect(text.slice(0, match.index)).not.toContain('//');
    }
  });
  fc.assert(property, fuzz(100));
});

test('however files import each other, none comes twice', () => {
  const property = fc.property(folder, (statements) => {
    const { source } = readPackage(
      filesOf(statements, (kind) => kind.replace('include', 'import')),
    );
    const marks = marksIn(source.code).map(({ match }) => match[0]);
    expect(marks).toEqual([...new Set(marks)]);
  });
  fc.assert(property, fuzz());
});
