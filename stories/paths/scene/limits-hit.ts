import { CHAT_LIMITS } from 'fa-widget-sdk';
import { DRAWING_LIMITS, REVIEW_LIMITS, VOXEL_LIMITS, type LimitName } from './limits.ts';
import { visibleTexts } from './player.ts';
import type { Scene } from './scene.ts';
import { timerNote } from './stubs.ts';

type Sign = (scene: Scene) => boolean;

const CUT = /… ?\[truncated\]/;

const inputs = ({ agent }: Scene, kind: string) =>
  agent.received.filter((input) => input.kind === kind).map(({ text }) => text);

const toolSaid =
  (words: string): Sign =>
  (scene) =>
    inputs(scene, 'tool').some((text) => text.includes(words));

const reported =
  (code: string): Sign =>
  ({ reports }) =>
    reports.some((report) => report.code === code);

const cutAfter =
  (kind: string, length: number): Sign =>
  (scene) =>
    inputs(scene, kind).some((text) => CUT.test(text) && text.length > length);

/** What is left of each message, or each stack, that was cut in a notice. */
const cutParts = (scene: Scene, part: RegExp) =>
  inputs(scene, 'error').flatMap((notice) => {
    const [kept, rest] = (part.exec(notice)?.[0] ?? '').split(CUT);
    return rest === undefined ? [] : kept!;
  });

const cutMessages = (scene: Scene) => cutParts(scene, /(?<=error:\n).*/);
const cutStacks = (scene: Scene) => cutParts(scene, /^at .*(\nat .*)*/m);

const authorTold =
  (words: string): Sign =>
  ({ reports }) =>
    reports.some(({ text }) => text.includes(words));

const voxelsOver = (limit: keyof typeof VOXEL_LIMITS, what: string) =>
  authorTold(`would make over ${VOXEL_LIMITS[limit]} ${what}.`);

const drawn = (words: (limits: typeof DRAWING_LIMITS) => string) =>
  authorTold(words(DRAWING_LIMITS));

/** As JSON, the tree of the newest widget. */
const treeOf = ({ widgets }: Scene) => JSON.stringify(widgets.at(-1)?.state.tree ?? {});

/** Three limits share this fallback, so the size of the text tells which it was. */
const plainMarkdown =
  (isPast: (tree: string) => boolean): Sign =>
  (scene) =>
    authorTold('is shown as plain text')(scene) && isPast(treeOf(scene));

const longestLine = (tree: string) =>
  tree.split('\\n').reduce((most, { length }) => Math.max(most, length), 0);

const unhighlighted =
  (isPast: (tree: string) => boolean): Sign =>
  (scene) =>
    authorTold('is not highlighted')(scene) && isPast(treeOf(scene));

/** A review says nothing at a bound. What shows is a fault that it would have refused. */
const slippedPastReview =
  (why: Sign): Sign =>
  (scene) =>
    scene.setup.session?.review === true && reported('handler-throws')(scene) && why(scene);

const hasButtonsOver =
  (count: number): Sign =>
  (scene) =>
    treeOf(scene).split('"type":"button"').length - 1 > count;

const ranOut =
  (ms: number): Sign =>
  ({ notes }) =>
    notes.includes(timerNote(ms));

/** How each limit shows whose message does not say “limit: name”. */
const SIGNS: Partial<Record<LimitName, Sign>> = {
  sourceBytes: toolSaid(`jsSource must be at most ${CHAT_LIMITS.sourceBytes} `),
  titleLength: toolSaid(`title must be at most ${CHAT_LIMITS.titleLength} `),
  initialStateBytes: toolSaid(`initialState must be at most ${CHAT_LIMITS.initialStateBytes} `),
  secretNameLength: toolSaid(`name must be at most ${CHAT_LIMITS.secretNameLength} `),
  reasonLength: toolSaid(`reason must be at most ${CHAT_LIMITS.reasonLength} `),
  widgetsPerRun: (scene) =>
    toolSaid('presentation cap reached')(scene) &&
    scene.session.widgets.length >= CHAT_LIMITS.widgetsPerRun,
  refusalsPerRun: toolSaid(`That makes ${CHAT_LIMITS.refusalsPerRun} refused`),
  readLength: cutAfter('tool', CHAT_LIMITS.readLength),
  eventLength: cutAfter('event', CHAT_LIMITS.eventLength),
  errorMessageLength: (scene) =>
    cutMessages(scene).some(({ length }) => length === CHAT_LIMITS.errorMessageLength),
  errorStackLines: (scene) =>
    cutStacks(scene).some((stack) => stack.split('\n').length === CHAT_LIMITS.errorStackLines),
  errorStackLength: (scene) =>
    cutStacks(scene).some(({ length }) => length === CHAT_LIMITS.errorStackLength),
  errorNoticesPerWidget: (scene) => {
    const errors = scene.reports.filter(({ kind }) => kind === 'error').map(({ text }) => text);
    const notices = inputs(scene, 'error').length;
    return notices === CHAT_LIMITS.errorNoticesPerWidget && new Set(errors).size > notices;
  },
  repairsInARow: ({ session }) => session.repairsPaused,
  firstRenderMs: reported('boot-no-ui'),
  liveWidgets: ({ widgets }) => widgets.some(({ state }) => state.status === 'sleeping'),
  fileBytes: reported('file_too_large'),
  packageBytes: reported('package_too_large'),

  'review.controls': slippedPastReview(hasButtonsOver(REVIEW_LIMITS.controls)),
  'review.copies': slippedPastReview(hasButtonsOver(REVIEW_LIMITS.copies)),
  'review.totalMs': slippedPastReview(ranOut(REVIEW_LIMITS.totalMs)),
  'review.lastTurnMs': slippedPastReview(ranOut(REVIEW_LIMITS.lastTurnMs)),
  'review.animationMs': toolSaid('a timer, after working the controls,'),
  'review.findingsLength': toolSaid('\n- And '),

  'voxel.worlds': voxelsOver('worlds', 'worlds'),
  'voxel.chunks': voxelsOver('chunks', 'chunks'),
  'voxel.blocks': voxelsOver('blocks', 'blocks'),
  'voxel.triangles': voxelsOver('triangles', 'triangles'),
  'voxel.chunkBlocks': voxelsOver('chunkBlocks', 'blocks in one chunk'),
  'voxel.chunkTriangles': voxelsOver('chunkTriangles', 'triangles in one chunk'),
  'voxel.chunkSide': authorTold('its size cannot be used'),

  MAX_TABLE_ROWS: drawn((most) => `rows, and draws the first ${most.MAX_TABLE_ROWS}.`),
  MAX_TABLE_COLUMNS: drawn((most) => `columns, and draws the first ${most.MAX_TABLE_COLUMNS}.`),
  MAX_WEB_CHART_VALUES: drawn((most) => `${most.MAX_WEB_CHART_VALUES} values, and leaves out`),
  MAX_CHART_SERIES: (scene) =>
    drawn((most) => `up to ${most.MAX_CHART_SERIES} series`)(scene) &&
    treeOf(scene).split('"data":').length - 1 > DRAWING_LIMITS.MAX_CHART_SERIES,
  MAX_RADAR_SPOKES: drawn((most) => `${most.MAX_RADAR_SPOKES} labels, and leaves out`),
  MAX_PIE_SLICES: ({ pane }) => visibleTexts(pane).includes('Other'),
  MAX_CHART_VALUES: drawn((most) => `has over ${most.MAX_CHART_VALUES} values`),
  MAX_PATH_LENGTH: drawn((most) => `path of over ${most.MAX_PATH_LENGTH} characters`),
  MAX_SVG_ELEMENTS: drawn((most) => `draws over ${most.MAX_SVG_ELEMENTS} elements`),
  MAX_FORMULA_LENGTH: drawn((most) => `TeX. It has over ${most.MAX_FORMULA_LENGTH} characters`),
  MAX_HIGHLIGHTED_LINE: unhighlighted(
    (tree) => longestLine(tree) > DRAWING_LIMITS.MAX_HIGHLIGHTED_LINE,
  ),
  MAX_HIGHLIGHTED_LENGTH: unhighlighted(
    ({ length }) => length > DRAWING_LIMITS.MAX_HIGHLIGHTED_LENGTH,
  ),
  MAX_MARKDOWN_LENGTH: plainMarkdown(({ length }) => length > DRAWING_LIMITS.MAX_MARKDOWN_LENGTH),
  MAX_PARAGRAPH_LENGTH: plainMarkdown(
    (tree) => longestLine(tree) > DRAWING_LIMITS.MAX_PARAGRAPH_LENGTH,
  ),
  MAX_MARKDOWN_TAGS: plainMarkdown(
    (tree) => tree.split('`').length / 2 > DRAWING_LIMITS.MAX_MARKDOWN_TAGS,
  ),
};

/** Whether the scene shows that it has run into this limit, whatever its steps assert. */
export function isHit(limit: LimitName, scene: Scene): boolean {
  const named = new RegExp(`\\blimit: ${limit}\\b`, 'i');
  const told = [...scene.reports, ...scene.agent.received];
  return SIGNS[limit]?.(scene) ?? told.some(({ text }) => named.test(text));
}
