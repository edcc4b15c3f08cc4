import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate, run, writeFiles } from './commands.ts';

const NEEDS_PEERS = /^\.\/(react|storybook)/;

export const WIDGET = `
  jsr.onEvent(() => jsr.fa.emit('voted', { pick: 2 }));
  jsr.render({ type: 'button', text: 'Vote', onPressed: 'vote' });`;

const filesOf = (target) =>
  typeof target === 'string' ? [target] : Object.values(target).flatMap(filesOf);

/** What must hold in a project that has installed the package and nothing else, by any route. */
export function testInstallation(project) {
  const installed = (...path) => join(project(), 'node_modules', ...path);
  const manifest = () => JSON.parse(readFileSync(installed('fa-widget-sdk/package.json'), 'utf8'));
  const faWidget = (...args) => run(project(), installed('.bin/fa-widget'), ...args);

  test('brings no optional peer along', () => {
    const peers = [...Object.keys(manifest().peerDependencies), '@types/react'];
    expect(peers).toEqual(expect.arrayContaining(['react', 'storybook', 'msw', 'vite']));
    expect(peers.filter((peer) => existsSync(installed(peer)))).toEqual([]);
  });

  test('has every file that it exports', () => {
    const files = filesOf(manifest().exports);
    expect(files.filter((file) => !existsSync(installed('fa-widget-sdk', file)))).toEqual([]);
  });

  test('imports each entry in Node, but those for React and Storybook', async () => {
    const entries = Object.keys(manifest().exports).filter(
      (entry) => !NEEDS_PEERS.test(entry) && !/\.(css|json)$/.test(entry),
    );
    expect(entries).toEqual(expect.arrayContaining(['.', './elements', './standalone']));
    for (const entry of entries) {
      const name = `fa-widget-sdk${entry.slice(1)}`;
      const exported = await evaluate(project(), `return Object.keys(await import('${name}'))`);
      expect(exported, name).not.toEqual([]);
    }
  });

  test('tries a widget in the sandbox before it presents it', async () => {
    const [broken, sound] = await evaluate(
      project(),
      `const { createChatSession } = await import('fa-widget-sdk');
      const call = (jsSource, id) =>
        ({ id: 'call-' + id, name: 'dynamic_message', arguments: { title: 'Poll', jsSource } });
      return createChatSession().runToolCalls(${JSON.stringify(['\nnope()', WIDGET])}.map(call));`,
    );
    expect(broken.text).toContain('failed to load at line 2');
    expect(sound.text).toContain("Dynamic message 'Poll' presented");
  });

  test('runs, tests and checks a widget from the command line', async () => {
    await writeFiles(project(), {
      'poll/widget.js': WIDGET,
      'poll/case.json': JSON.stringify({ title: 'Poll', steps: [{ tap: 'Vote' }] }),
      'broken/widget.js': 'nope(',
    });
    expect(JSON.parse(await faWidget('run', 'poll', '--json'))).toMatchObject({
      ok: true,
      texts: ['Vote'],
      messages: ['[widget Poll] voted {"pick":2}'],
    });
    for (const command of ['test', 'check']) {
      await faWidget(command, 'poll');
      await expect(faWidget(command, 'broken')).rejects.toMatchObject({ cause: { code: 1 } });
    }
  });
}
