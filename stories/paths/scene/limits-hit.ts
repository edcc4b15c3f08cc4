import { CHAT_LIMITS } from 'fa-widget-sdk';
import type { LimitName } from './path.ts';
import type { Scene } from './scene.ts';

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
};

/** Whether the scene shows that it has run into this limit, whatever its steps assert. */
export function isHit(limit: LimitName, scene: Scene): boolean {
  const named = new RegExp(`\\blimit: ${limit}\\b`, 'i');
  const told = [...scene.reports, ...scene.agent.received];
  return SIGNS[limit]?.(scene) ?? told.some(({ text }) => named.test(text));
}
