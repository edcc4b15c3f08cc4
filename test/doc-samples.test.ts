import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { manualSamples, samplesOf } from './doc-samples.ts';

const ROOT = resolve(import.meta.dirname, '..');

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

/** A program that translates every released string, and no other. */
function releasedTranslation() {
  const released = readFileSync(join(ROOT, 'api/released.txt'), 'utf8');
  const keys = released.match(/(?<=^fa-widget-sdk\/elements: Strings\.)\w+$/gm);
  const code = `import type { defaultStrings, Strings } from 'fa-widget-sdk/elements';
declare const translation: Pick<typeof defaultStrings, '${keys.join("' | '")}'>;
translation satisfies Strings;`;
  return samplesOf('translation.md', `\`\`\`ts\n${code}\n\`\`\`\n`);
}

test('every TypeScript sample in the manual type-checks', { timeout: 180_000 }, () => {
  const samples = manualSamples();
  expect(samples.map(([, { page }]) => page)).toContain('docs/embedding.md');

  // One that must fail shows that the package's real types are being read.
  const wrong =
    "import { createChatSession } from 'fa-widget-sdk';\ncreateChatSession({ chatId: 1 });";
  const control = samplesOf('control.md', `Text\n\`\`\`ts\n${wrong}\n\`\`\`\n`);
  expect(typeErrors(new Map([...samples, ...releasedTranslation(), ...control]))).toEqual([
    "control.md:4: Type 'number' is not assignable to type 'string'.",
  ]);
});
