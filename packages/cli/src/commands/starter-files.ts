import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Scenario } from '@fa-widget/testing';

const SCRIPT = `// @ts-check
/// <reference types="fa-widget-sdk/jsr" />

let count = 0;

function render() {
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      mainAxisSize: 'min',
      crossAxisAlignment: 'start',
      children: [
        { type: 'text', data: \`Count: \${count}\`, style: { fontSize: 24, color: jsr.theme.text } },
        { type: 'sizedBox', height: 12 },
        {
          type: 'row',
          children: [
            { type: 'button', text: 'Add one', onPressed: 'add' },
            { type: 'sizedBox', width: 8 },
            { type: 'textButton', text: 'Tell the agent', onPressed: 'tell' },
          ],
        },
      ],
    },
  });
}

jsr.onEvent((action) => {
  if (action === 'add') jsr.storage.set('count', ++count);
  if (action === 'tell') jsr.fa.emit('counted', { count });
  render();
});

jsr.onThemeChange(render);

jsr.storage.get('count').then((saved) => {
  count = Number(saved) || 0;
  render();
});
`;

const SCHEMA = 'node_modules/fa-widget-sdk/dist/case.schema.json';

/** The schema in the nearest install, by a path that also holds in a clone of the project. */
function schemaFrom(folder: string): string | undefined {
  for (let above = folder; above !== dirname(above); above = dirname(above)) {
    const schema = join(above, SCHEMA);
    if (existsSync(schema)) return relative(folder, schema).replaceAll(sep, '/');
  }
  return undefined;
}

/** An id that Fa accepts: 2 to 32 of a-z, 0-9 and "-". */
function idOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const id = words.join('-').slice(0, 32);
  return id.length >= 2 ? id : [...words, 'widget'].join('-');
}

const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a new widget called `name`, which will lie in `folder`. */
export function starterFiles(name: string, folder: string): Record<string, string> {
  const words = name.replace(/[-_\s]+/g, ' ').trim() || 'widget';
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  const scenario: Scenario = {
    $schema: schemaFrom(folder),
    surface: 'chat',
    heightHint: 160,
    steps: [{ tap: 'Add one' }, { tap: 'Add one' }, { tap: 'Tell the agent' }],
    expect: {
      messages: [`[widget ${title}] counted {"count":2}`],
      texts: ['Count: 2'],
      storage: { count: 2 },
    },
  };
  return {
    'widget.js': SCRIPT,
    'manifest.json': asJson({
      id: idOf(name),
      name: title,
      description: 'Counts taps, and tells the agent.',
      version: '0.1.0',
      icon: '🔢',
    }),
    'case.json': asJson(scenario),
    'jsconfig.json': asJson({
      compilerOptions: {
        checkJs: true,
        lib: ['ES2023'],
        types: ['fa-widget-sdk/jsr'],
        module: 'preserve',
        moduleDetection: 'force',
        noImplicitAny: false,
      },
    }),
  };
}
