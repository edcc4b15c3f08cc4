import { CHAT_LIMITS } from '@fa-widget/core';
import { PACKAGE_LIMITS, RUNTIME_LIMITS } from '@fa-widget/runtime';
import { SANDBOX_LIMITS } from '@fa-widget/sandbox';
import { MAX_LIVE } from '../../packages/renderer/src/nodes/media/rationed.ts';
import { MODEL_LIMITS } from '../../packages/renderer/src/nodes/media/scene/asset.ts';
import { MAX_MESSAGE_LENGTH } from '../../packages/renderer/src/nodes/media/web-view.ts';
import { REVIEW_LIMITS } from '../../packages/runtime/src/review/limits.ts';
import { VOXEL_LIMITS } from '../../packages/runtime/src/services/voxel/limits.ts';
import * as graphics from '../../packages/tree/src/nodes/graphics/limits.ts';
import { MAX_MAP_FEATURES } from '../../packages/tree/src/nodes/media/map.ts';
import { MAX_MESH_FACES } from '../../packages/tree/src/nodes/media/scene/scene3d.ts';
import { SCENE_LIMITS } from '../../packages/tree/src/nodes/media/scene/scenes.ts';
import { MAX_TEXT_LENGTH } from '../../packages/tree/src/props/scalars.ts';
import { memberComments } from './doc-comments.ts';
import { markdownTable } from './markdown-table.ts';

const count = (value) => value.toLocaleString('en');
const size = (bytes) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`);
const time = (ms) => (ms < 1000 ? `${ms} ms` : `${ms / 1000} s`);

/** A template whose numbers get their commas. */
const counted = (parts, ...values) => String.raw({ raw: parts }, ...values.map(count));

function amount(name, value) {
  if (name.endsWith('Bytes')) return size(value);
  return name.endsWith('Ms') ? time(value) : count(value);
}

/** A row for each limit: its name, its default and its comment in the source. */
function rowsOf(path, declared) {
  const [[constant, limits]] = Object.entries(declared);
  const comments = memberComments(path, constant);
  return Object.entries(limits).map(([name, limit]) => [
    `\`${name}\``,
    amount(name, limit.default ?? limit),
    comments[name],
    ...(limit.code ? [`\`${limit.code}\``] : []),
  ]);
}

const settable = (rows, ...more) =>
  markdownTable(['Limit', 'Default', 'What it bounds', ...more], rows);

const review = rowsOf('runtime/src/review/limits.ts', { REVIEW_LIMITS }).map((row) => row.slice(1));

const drawing = [
  ['A text or label', counted`${MAX_TEXT_LENGTH} characters`, 'It is cut.'],
  [
    'A table',
    counted`${graphics.MAX_TABLE_ROWS} rows and ${graphics.MAX_TABLE_COLUMNS} columns`,
    'The rest are left out, with a note.',
  ],
  [
    'A chart on `web`',
    counted`${graphics.MAX_WEB_CHART_VALUES} values in ${graphics.MAX_CHART_SERIES} series. A radar has ${graphics.MAX_RADAR_SPOKES} labels, and a pie one series`,
    'The rest are left out, with a note.',
  ],
  [
    'A pie on `web`',
    counted`${graphics.MAX_PIE_SLICES} slices`,
    'The smallest are drawn as one, named "Other".',
  ],
  ['A chart on `fa`', counted`${graphics.MAX_CHART_VALUES} values`, 'The rest are left out.'],
  [
    'Markdown',
    counted`${graphics.MAX_MARKDOWN_TAGS} elements, and ${graphics.MAX_MARKDOWN_LENGTH} characters in one block. On \`web\`, that many characters in all, with ${graphics.MAX_PARAGRAPH_LENGTH} in a paragraph`,
    'It is shown as plain text.',
  ],
  [
    'A formula',
    counted`${graphics.MAX_FORMULA_LENGTH} characters, and no macros`,
    'It is shown as its TeX.',
  ],
  [
    'A block of code',
    counted`${graphics.MAX_HIGHLIGHTED_LENGTH} characters, with ${graphics.MAX_HIGHLIGHTED_LINE} in a line`,
    'It is not highlighted.',
  ],
  ['An `svg`', counted`${graphics.MAX_SVG_ELEMENTS} elements`, 'It is not drawn.'],
  ['A `path`', counted`${graphics.MAX_PATH_LENGTH} characters`, 'It is not drawn.'],
];

const media = [
  [
    'Maps, scenes, clips and web views in one tree',
    counted`${MAX_LIVE}. The rest stay empty until one goes`,
  ],
  ['A map', counted`${MAX_MAP_FEATURES} markers, and as many lines`],
  ['The `meshes` of a scene', counted`${MAX_MESH_FACES} faces`],
  [
    'The scenes of a widget',
    counted`${SCENE_LIMITS.scenes}, with ${SCENE_LIMITS.models} models in each`,
  ],
  [
    'The commands for a scene',
    counted`${SCENE_LIMITS.nameLength} characters in an id or a clip's name, and ${SCENE_LIMITS.sourceLength} in all of its \`src\` values`,
  ],
  ["A model's files together", size(MODEL_LIMITS.bytes)],
  [
    'What one scene draws',
    counted`${MODEL_LIMITS.vertices} vertices in ${MODEL_LIMITS.parts} parts`,
  ],
  [
    'The voxel worlds of a widget',
    counted`${VOXEL_LIMITS.worlds}, with ${VOXEL_LIMITS.chunks} chunks, ${VOXEL_LIMITS.blocks} blocks and ${VOXEL_LIMITS.triangles} triangles together`,
  ],
  [
    'One voxel chunk',
    counted`${VOXEL_LIMITS.chunkSide} blocks a side, ${VOXEL_LIMITS.chunkBlocks} blocks and ${VOXEL_LIMITS.chunkTriangles} triangles`,
  ],
  ["A web view's message", counted`${MAX_MESSAGE_LENGTH} characters`],
];

export const limitsPage = `<!-- Generated from the code by \`npm run generate\`. -->

# Limits

This page gives the limits on a widget, the tools and the drawing, and says which of them you can change. [Security](security.md) says what they protect against.

## A running widget

Change these in \`options.limits\` of \`<fa-widget>\` or \`<fa-chat>\`. This widget may work for two seconds at a time:

\`\`\`ts
import 'fa-widget-sdk/elements';

const widget = document.createElement('fa-widget');
widget.options = { limits: { turnMs: 2000 } };
\`\`\`

Passing one of the following stops the widget, with an error that ends with the limit's name. Only the widget's own work [counts towards a turn](security.md#how-a-turn-is-timed), and a read of storage is not a service call.

${settable(rowsOf('sandbox/src/limits.ts', { SANDBOX_LIMITS }), 'Error')}

The next ones bound what a widget asks of the page. A call or a write that passes one fails, and the widget goes on.

${settable(rowsOf('runtime/src/limits.ts', { RUNTIME_LIMITS }))}

A flood of renders, logs or errors is thinned, so that the page gets the latest tree and the last lines.

## The tools and the session

Change these in \`limits\` of \`createChatSession\` or of [a tool](tools.md).

${settable(rowsOf('core/src/limits.ts', { CHAT_LIMITS }))}

## A widget's folder

Change these in \`limits\` of [\`readPackage\`](apps.md).

${settable(rowsOf('runtime/src/limits.ts', { PACKAGE_LIMITS }))}

## The review

These are fixed. Past one of them [the review](review.md) stops looking, and refuses nothing for that.

${markdownTable(['Bound', 'What it bounds'], review)}

## Text, tables and charts

These are fixed. Where content is left out or drawn more plainly, the author gets a [diagnostic](diagnostics.md).

${markdownTable(['What', 'Limit', 'Past it'], drawing)}

## Maps, scenes and pages

These are fixed too, and passing one gives a diagnostic that names it.

${markdownTable(['What', 'Limit'], media)}
`;
