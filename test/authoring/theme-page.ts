import { baseline } from '../../packages/renderer/src/theme/baseline.ts';
import { DARK_THEME, LIGHT_THEME } from '../../packages/runtime/src/theme.ts';
import { memberComments } from './doc-comments.ts';
import { markdownTable } from './markdown-table.ts';

const code = (text) => `\`${text}\``;

const meanings = memberComments('sandbox/src/api/jsr.ts', 'JsrTheme');
const keys = Object.keys({ ...meanings, ...LIGHT_THEME }).map((key) => {
  if (!meanings[key]) throw new Error(`Add the theme's key ${key} to JsrTheme.`);
  return [code(key), code(LIGHT_THEME[key]), code(DARK_THEME[key]), meanings[key]];
});

const tokens = Object.entries(baseline(false));
const properties = ({ roles }) =>
  tokens
    .filter(([, value]) => value.startsWith('#') === roles)
    .map(([token]) => code(`--fa-${token}`))
    .join(', ');

export const themePage = `<!-- Generated from the code by \`npm run generate\`. -->

# Theme keys

To give widgets your own colours, set an element's \`theme\` to a map with any of the keys below. The map is laid over the stock theme of its brightness. This widget is dark, with amber buttons:

\`\`\`ts
import 'fa-widget-sdk/elements';

const widget = document.createElement('fa-widget');
widget.theme = { dark: true, accent2: '#F59E0B' };
\`\`\`

## The keys of \`jsr.theme\`

A widget reads the whole theme as [\`jsr.theme\`](widget-api.md#theme-and-size), and the elements and the controls take their colours from it.

${markdownTable(['Key', 'Light', 'Dark', 'Meaning'], keys)}

## Custom properties

A CSS custom property changes only what is drawn, and wins over the theme. The widget's code does not see it. Those that start with \`--fa-ui-\` style the tile, the chat and the prompts, and are listed in [Elements](elements.md). The following style the controls inside a widget.

**Colour roles**, most of which have the meaning that Material 3 gives them: ${properties({ roles: true })}.

**The font and single components:** ${properties({ roles: false })}.
`;
