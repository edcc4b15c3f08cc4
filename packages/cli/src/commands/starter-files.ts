import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Scenario } from '@fa-widget/testing';
import { secondLabel, type StarterKind, starterScript } from './starter-script.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
  <rect width="24" height="24" rx="6" fill="#4f46e5" />
  <path d="M12 7v10M7 12h10" stroke="#ffffff" stroke-width="2" stroke-linecap="round" />
</svg>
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
export function starterFiles(
  name: string,
  folder: string,
  kind: StarterKind = {},
): Record<string, string> {
  const { chat, app, ts, target } = kind;
  const words = name.replace(/[-_\s]+/g, ' ').trim() || 'widget';
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  const adding = [{ tap: 'Add one' }, { tap: 'Add one' }];
  const counted = { texts: ['Count: 2'], storage: { count: 2 } };
  const finishing = { tap: secondLabel(app) };
  const scenario: Scenario = {
    $schema: schemaFrom(folder),
    target,
    ...(chat && { title }),
    ...(app
      ? {
          steps: [...adding, { restart: true }, { expect: counted }, finishing],
          expect: { texts: ['Count: 0'] },
        }
      : {
          surface: 'chat',
          heightHint: 160,
          steps: [...adding, finishing],
          expect: { messages: [`[widget ${title}] counted {"count":2}`], ...counted },
        }),
  };
  const manifest = {
    id: idOf(name),
    name: title,
    description: app ? 'Counts taps.' : 'Counts taps, and tells the agent.',
    version: '0.1.0',
    minRuntime: '0.4.79',
    icon: 'icon.svg',
  };
  const shared = {
    lib: ['ES2023'],
    types: ['fa-widget-sdk/jsr'],
    module: 'preserve',
    moduleDetection: 'force',
  };
  const compilerOptions = ts
    ? { ...shared, strict: true, noEmit: true, allowImportingTsExtensions: true }
    : { checkJs: true, ...shared, noImplicitAny: false };
  return {
    [ts ? 'widget.ts' : 'widget.js']: starterScript(kind),
    ...(!chat && { 'manifest.json': asJson(manifest), 'icon.svg': ICON }),
    'case.json': asJson(scenario),
    [ts ? 'tsconfig.json' : 'jsconfig.json']: asJson({ compilerOptions }),
  };
}
