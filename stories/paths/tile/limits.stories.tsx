import type { ErrorCode } from '@fa-widget/runtime';
import preview from '../../../.storybook/preview.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { press } from '../steps/actions.ts';
import { sees, widgetIs } from '../steps/checks.ts';
import { attempt, PROBE, probePath, resolves } from '../steps/probe.ts';
import { atLine, errorTile, modelIsTold, showLaps } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Limits',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const NO_LIMIT = 'It has no such limit.';

/** The widget is stopped with the error tile, and the model is told. */
const stopped = (code: ErrorCode, cause: string, line = 2) => [
  errorTile(code, atLine(line, cause)),
  widgetIs(PROBE, 'failed'),
  modelIsTold(code === 'limit-tree' ? 'render' : 'callback', atLine(line, cause), '<stack>'),
];

const neighbourLives = [press('Add a lap'), sees('Laps: 1')];

export const LimitTime = meta.story({
  tags: ['path:limit-time'],
  parameters: probePath({
    shows: 'An endless loop is stopped after a second. The page and the other widget go on.',
    onFa: 'The loop never ends.',
    limits: ['turnMs'],
    steps: [
      showLaps(),
      attempt('Loop', '{ for (;;); }'),
      stopped(
        'limit-time',
        'The widget ran for more than 1,000 ms without a pause. End the endless loop, or split long work across timers. (Limit: turnMs.)',
      ),
      neighbourLives,
    ],
  }),
});

export const LimitMemory = meta.story({
  tags: ['path:limit-memory'],
  parameters: probePath({
    shows: 'Endless allocation is stopped at 32 MiB. The other widget goes on.',
    onFa: NO_LIMIT,
    limits: ['memoryBytes'],
    setup: () => ({ options: { limits: { turnMs: 20_000 } } }),
    steps: [
      showLaps(),
      attempt('Hoard', '{ for (const kept = []; ; ) kept.push(new ArrayBuffer(2 ** 20)); }'),
      stopped(
        'limit-memory',
        'The widget needed more than 32 MiB of memory. Keep less data. (Limit: memoryBytes.)',
      ),
      neighbourLives,
    ],
  }),
});

export const LimitStack = meta.story({
  tags: ['path:limit-stack'],
  parameters: probePath({
    shows: 'Recursion that goes too deep is stopped, whether or not it would have ended.',
    limits: ['stackBytes'],
    steps: [
      attempt('Recurse', '(function again() { again(); })()'),
      stopped(
        'limit-stack',
        'The widget overflowed its 128 KiB call stack, which holds about 700 nested calls. If the recursion is meant to go deeper, use a loop and a list of what is left to do. (Limit: stackBytes.)',
      ),
    ],
  }),
});

export const LimitTree = meta.story({
  tags: ['path:limit-tree'],
  parameters: probePath({
    shows: 'A tree with too many nodes, levels or bytes is refused. The limits are lowered here.',
    onFa: NO_LIMIT,
    limits: ['treeNodes', 'treeDepth', 'treeBytes'],
    setup: () => ({ options: { limits: { treeNodes: 100, treeDepth: 20, treeBytes: 8192 } } }),
    steps: [
      attempt(
        'Many nodes',
        "jsr.render({ type: 'column', children: Array(100).fill({ type: 'divider' }) })",
      ),
      stopped(
        'limit-tree',
        'The tree has more than 100 nodes. Render a page at a time. (Limit: treeNodes.)',
      ),
      press('Retry'),
      attempt(
        'Many levels',
        "jsr.render(Array(21).fill().reduce((child) => ({ type: 'center', child }), null))",
      ),
      stopped(
        'limit-tree',
        'The tree is more than 20 nodes deep. Flatten it. (Limit: treeDepth.)',
        3,
      ),
      press('Retry'),
      attempt('Many bytes', "jsr.render({ type: 'text', data: 'a'.repeat(8192) })"),
      stopped(
        'limit-tree',
        'The tree is larger than 8 KiB as JSON. Render less at a time. (Limit: treeBytes.)',
        4,
      ),
    ],
  }),
});

export const LimitTimers = meta.story({
  tags: ['path:limit-timers'],
  parameters: probePath({
    shows: 'The 1,001st waiting timer stops the widget.',
    onFa: NO_LIMIT,
    limits: ['timers'],
    steps: [
      attempt('Set timers', '{ for (let n = 0; n < 1001; n++) setTimeout(() => {}, 60000); }'),
      stopped(
        'limit-timers',
        'The widget has more than 1,000 timers waiting. Clear those it no longer needs, or share one. (Limit: timers.)',
      ),
    ],
  }),
});

export const LimitCalls = meta.story({
  tags: ['path:limit-calls'],
  parameters: probePath({
    shows:
      'Too many service calls, waiting or in one second, stop the widget. The limits are lowered here.',
    onFa: NO_LIMIT,
    limits: ['pendingCalls', 'callsPerSecond'],
    setup: () => ({ options: { clock: {}, limits: { pendingCalls: 3, callsPerSecond: 5 } } }),
    steps: [
      attempt('Four at once', '{ for (let n = 0; n < 4; n++) jsr.fa.asr.stop(); }'),
      stopped(
        'limit-calls',
        'The widget has more than 3 service calls waiting. Await some before making more. (Limit: pendingCalls.)',
      ),
      press('Retry'),
      attempt('One after another', '(async () => { for (;;) await jsr.fa.asr.stop(); })()'),
      stopped(
        'limit-calls',
        'The widget made more than 5 service calls in a second. End the loop, or wait between calls. (Limit: callsPerSecond.)',
        3,
      ),
    ],
  }),
});

export const LimitOutput = meta.story({
  tags: ['path:limit-output'],
  parameters: probePath({
    shows:
      'A widget that sends the page too much data at once is stopped. The limit is lowered here.',
    onFa: NO_LIMIT,
    limits: ['outputBytes'],
    setup: () => ({ options: { limits: { outputBytes: 65_536 } } }),
    steps: [
      attempt('Export', "jsr.exportState({ log: 'a'.repeat(65536) })"),
      stopped(
        'limit-output',
        'The widget sent more than 64 KiB of storage writes, call arguments and state at once. Send less. (Limit: outputBytes.)',
      ),
    ],
  }),
});

export const CallsQueued = meta.story({
  tags: ['path:calls-queued'],
  parameters: probePath({
    shows: 'A burst of calls waits its turn, and storage reads are not counted as calls.',
    steps: [
      attempt(
        'Read 2,000 keys',
        'Promise.all(Array.from({ length: 2000 }, (_, key) => jsr.storage.get(key))).then((all) => all.length)',
      ),
      resolves(2000),
      attempt(
        'Make 150 calls',
        "Promise.all(Array.from({ length: 150 }, () => jsr.secrets.get('pin'))).then((all) => all.length)",
      ),
      resolves(150),
    ],
  }),
});

export const IntlInputTooLong = meta.story({
  tags: ['path:intl-input-too-long'],
  parameters: probePath({
    shows: 'Intl refuses a very long text with an error that the widget can catch.',
    onFa: NO_LIMIT,
    steps: [
      attempt(
        'Split a book',
        "Promise.resolve().then(() => new Intl.Segmenter().segment('a'.repeat(1e5))).catch((error) => error.message)",
      ),
      resolves('Intl takes at most 65536 characters at a time. Split the input.'),
    ],
  }),
});
