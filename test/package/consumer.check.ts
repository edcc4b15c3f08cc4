import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { serve, useBrowser } from './browser.ts';
import { createProject, evaluate, ROOT, run, writeFiles } from './commands.ts';
import { WIDGET } from './installation.ts';

const project = join(inject('scratch'), 'consumer');
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const open = useBrowser();

beforeAll(async () => {
  const others = ['react', 'react-dom', '@types/react', '@types/node'];
  const pinned = others.map((name) => `${name}@${devDependencies[name]}`);
  await createProject(project, inject('tarball'), ...pinned);
});

/** Builds a page whose only script is `main`, and resolves its folder and all of its code. */
async function bundle(name, main) {
  const root = join(project, name);
  await writeFiles(root, {
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    'main.js': main,
  });
  const { output } = await build({ root, configFile: false, logLevel: 'error' });
  return { dist: join(root, 'dist'), code: output.map(({ code }) => code).join('\n') };
}

async function typeCheck(name, compilerOptions, files) {
  const common = { strict: true, noEmit: true, skipLibCheck: false, module: 'nodenext' };
  const tsconfig = JSON.stringify({ compilerOptions: { ...common, ...compilerOptions } });
  await writeFiles(join(project, name), { ...files, 'tsconfig.json': tsconfig });
  return run(join(project, name), join(ROOT, 'node_modules/.bin/tsc'));
}

describe('React', () => {
  test("keeps 'use client'", () => {
    const code = readFileSync(join(project, 'node_modules/fa-widget-sdk/dist/react.js'), 'utf8');
    expect(code).toMatch(/^["']use client["']/);
  });

  test('renders on a server', async () => {
    const html = await evaluate(
      project,
      `const { createElement } = await import('react');
      const { renderToString } = await import('react-dom/server');
      const { FaWidget } = await import('fa-widget-sdk/react');
      return renderToString(createElement(FaWidget, { id: 'poll', source: 'jsr.render({})' }));`,
    );
    expect(html).toBe('<fa-widget id="poll"></fa-widget>');
  });
});

describe('A bundler', () => {
  test('keeps the elements of a bare import, even from two copies', async () => {
    const modules = join(project, 'node_modules');
    await cp(join(modules, 'fa-widget-sdk'), join(modules, 'second-copy'), { recursive: true });
    const { dist } = await bundle(
      'elements',
      `import 'fa-widget-sdk/elements';
      import 'second-copy/elements';
      const widget = document.createElement('fa-widget');
      widget.source = ${JSON.stringify(WIDGET)};
      widget.addEventListener('fa-message', ({ detail }) => (document.title = detail.text));
      document.body.append(widget);`,
    );
    const page = await open(await serve(dist));
    await page.getByRole('button', { name: 'Vote' }).click();
    await expect.poll(() => page.title()).toContain('voted {"pick":2}');
  });

  test('leaves out all but the tool that is imported', async () => {
    const { code } = await bundle(
      'tool',
      `import { requestSecretTool } from 'fa-widget-sdk';
      console.log(requestSecretTool());`,
    );
    expect(code).toContain('request_secret');
    expect(code).not.toMatch(/customElements|indexedDB|WebAssembly|Writing a widget/);
  });
});

describe('TypeScript', () => {
  test("checks an app against the entries' declarations", async () => {
    const main = `
      import { createChatSession } from 'fa-widget-sdk';
      import { aiSdkTools } from 'fa-widget-sdk/adapters';
      import 'fa-widget-sdk/elements';
      import { FaWidget } from 'fa-widget-sdk/react';
      import 'fa-widget-sdk/standalone';
      import { mockSecretPrompt } from 'fa-widget-sdk/testing';

      const session = createChatSession();
      aiSdkTools(session);
      mockSecretPrompt('decline').attach(session);
      document.createElement('fa-widget').session = session;
      export const tile = <FaWidget session={session} onFaMessage={({ detail }) => detail.text} />;
      // @ts-expect-error
      export const wrong = <FaWidget heightHint="tall" />;
      // @ts-expect-error
      document.createElement('fa-tree').fit = 'snug';`;
    const options = { jsx: 'react-jsx', types: ['node'] };
    expect(await typeCheck('app', options, { 'main.tsx': main })).toBe('');
  });

  test('checks a widget against the global jsr, with no DOM', async () => {
    const widget = `${WIDGET}
      /** @type {WidgetNode} */
      // @ts-expect-error
      const misspelt = { type: 'buton' };
      // @ts-expect-error
      jsr.rendr(misspelt);`;
    const options = { checkJs: true, lib: ['ES2023'], types: ['fa-widget-sdk/jsr'] };
    expect(await typeCheck('widget', options, { 'widget.js': widget })).toBe('');
  });
});
