import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '..');
const FENCE = /^( *)```(tsx?|typescript)(?: .*)?\n([^]*?)^\1```/gm;

/** A page's samples by file name. Blank lines before each keep the page's line numbers. */
function samplesOf(page, markdown) {
  return [...markdown.matchAll(FENCE)].map(({ 2: language, 3: code, index }) => {
    const line = markdown.slice(0, index).split('\n').length;
    const file = join(ROOT, `${page}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}`);
    return [file, { page, text: '\n'.repeat(line) + code }];
  });
}

/** Checks each sample as a module of its own, all in one program, and lists the errors. */
function typeErrors(samples) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const project = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const options = { ...project.options, moduleDetection: ts.ModuleDetectionKind.Force };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => samples.get(resolve(file))?.text ?? ts.sys.readFile(file);
  const ambient = project.fileNames.filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram([...samples.keys(), ...ambient], options, host);

  return [...samples].flatMap(([name, { page }]) => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) => {
        const { line } = file.getLineAndCharacterOfPosition(start);
        return `${page}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
      },
    );
  });
}

test('every TypeScript sample in the manual type-checks', { timeout: 180_000 }, () => {
  const pages = [
    ...readdirSync(ROOT).filter((file) => file === 'README.md'),
    ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((file) => `docs/${file}`),
  ].filter((page) => page.endsWith('.md'));
  const samples = pages.flatMap((page) =>
    samplesOf(page, readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n')),
  );
  expect(samples.map(([, { page }]) => page)).toContain('docs/embedding.md');

  // One that must fail shows that the package's real types are being read.
  const wrong =
    "import { createChatSession } from 'fa-widget-sdk';\ncreateChatSession({ chatId: 1 });";
  const control = samplesOf('control.md', `Text\n\`\`\`ts\n${wrong}\n\`\`\`\n`);
  expect(typeErrors(new Map([...samples, ...control]))).toEqual([
    "control.md:4: Type 'number' is not assignable to type 'string'.",
  ]);
});
