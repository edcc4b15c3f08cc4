import type { LoadedConfig } from '@fa-widget/testing/node';
import { loadCsf } from 'storybook/internal/csf-tools';
import { EVENTS, STORY_TAG, type WidgetData } from '../protocol.ts';
import { type CatalogWidget, virtualPathOf, withSlashes } from './catalog.ts';

export const PREVIEW_MODULE = 'fa-widget-sdk/storybook/preview';
/** Its default export is the text of a script that defines the config's elements in an MCP view. */
export const ELEMENTS_MODULE = 'virtual:fa-widget-elements';

const literal = (value: unknown) => JSON.stringify(value);

/**
 * A widget's stories as CSF. Storybook and its Vitest addon read this without running it, so the
 * title, the tags and `play` have to be written out.
 */
export function storyModule(
  { id, title, stories }: CatalogWidget,
  data?: WidgetData,
  config?: LoadedConfig,
): string {
  const elements = config?.defineElements ? `, () => import(${literal(ELEMENTS_MODULE)})` : '';
  return [
    `import { widgetStories } from ${literal(PREVIEW_MODULE)};`,
    config ? `import config from ${literal(withSlashes(config.file))};` : 'const config = {};',
    `const widget = widgetStories(JSON.parse(${literal(literal(data ?? null))}), config${elements});`,
    `import.meta.hot?.on(${literal(EVENTS.changed)}, widget.update);`,
    `export default {
      id: ${literal(id)},
      title: ${literal(title)},
      tags: [${literal(STORY_TAG)}, '!autodocs'],
      parameters: { layout: 'fullscreen', controls: { disable: true }, actions: { disable: true } },
      render: widget.render,
      beforeEach: widget.beforeEach,
      afterEach: widget.afterEach,
    };`,
    ...stories.map(
      ({ exportName, name }) =>
        `export const ${exportName} = { name: ${literal(name)}, play: widget.play(${literal(exportName)}) };`,
    ),
  ].join('\n');
}

/** The index entries of a widget's stories, in the order of `widget.stories`. */
export function indexEntries(widget: CatalogWidget) {
  const options = { fileName: widget.anchor, makeTitle: () => widget.title };
  const { indexInputs } = loadCsf(storyModule(widget), options).parse();
  const importPath = virtualPathOf(widget);
  return importPath ? indexInputs.map((input) => ({ ...input, importPath })) : indexInputs;
}
