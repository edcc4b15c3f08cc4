import { type Extensions, messageOf, type WidgetConfig } from '@fa-widget/core';
import { permissionsOf } from '@fa-widget/runtime';
import { FORCE_REMOUNT, STORY_CHANGED, STORY_MISSING } from 'storybook/internal/core-events';
import type { StoryContext } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';
import {
  type Command,
  EVENTS,
  fileStem,
  type Moves,
  type RecordOutcome,
  type Report,
  scenarioText,
  type WidgetData,
} from '../protocol.ts';
import { sameJson } from '../recording/name-step.ts';
import { readToolbar } from '../toolbar.ts';
import { saveRecording } from './dev-server.ts';
import { findingsOf, NO_FINDINGS } from './findings.ts';
import { LiveStory } from './live-story.ts';
import type { McpPreviewOptions } from './mcp-preview.ts';
import { renewMcpPreview } from './mcp-slot.ts';
import { hideMissingStory, playHonestly, reportNotPlayed } from './storybook-screen.ts';

/** A widget may render on every frame. The panel need not. */
const REPORT_MS = 100;

interface Shown {
  id: string;
  /** The story that this one has become, by a change of name. */
  heir?: string;
  key: string;
  manual: boolean;
  /** Whether the latest render has run the play function, and whether the scenario last passed. */
  isJudged: boolean;
  hasPassed?: boolean;
  data: WidgetData;
  live: LiveStory;
  disconnect(): void;
}

/** The story on show. */
let shown: Shown | undefined;
let isReplayWanted = false;
let isOnlyChecking = false;

function stopShown(): void {
  shown?.disconnect();
  shown?.live.stop();
  shown = undefined;
}

/** The parts of the CSF module of one widget. They work in any framework that can render a string. */
export function widgetStories(
  first: WidgetData,
  config: WidgetConfig = {},
  elementsScript?: McpPreviewOptions['elementsScript'],
) {
  let data = first;
  const problemOf = (from: WidgetData, key: string) => from.problem ?? from.scenarios[key]?.problem;
  let lastToolbar = readToolbar({});
  const previewMcp = ({ live, key }: Shown, toolbar = lastToolbar) =>
    void renewMcpPreview(live.stage.element, {
      extensions: config.extensions,
      elementsScript,
      data,
      key,
      toolbar: (lastToolbar = toolbar),
    });
  const playAgain = (storyId: string) => addons.getChannel().emit(FORCE_REMOUNT, { storyId });
  const checkAgain = (storyId: string) => {
    isOnlyChecking = true;
    playAgain(storyId);
  };

  return {
    render: () => '',
    // A dev server renders a story anew whenever an indexed file is saved. The widget outlives that.
    beforeEach() {
      if (shown) shown.isJudged = false;
      return data.server ? undefined : stopShown;
    },

    play: (key: string) => async (context: StoryContext) => {
      await config.defineElements?.();
      const problem = problemOf(data, key);
      const last = data.server && !isReplayWanted ? shown : undefined;
      const resumes =
        last &&
        (last.heir
          ? last.heir === context.id
          : last.id === context.id && last.data.name === data.name) &&
        sameJson(last.data.scenarios[last.key]?.scenario, data.scenarios[key]?.scenario);
      const live = show(data, key, context, config.extensions, resumes ? last.live : undefined);
      if (!problem) {
        if (resumes) live.load(data);
        const own = shown!;
        own.hasPassed = await playHonestly(context, (step) =>
          resumes ? live.playUnseen(step, context.abortSignal) : live.play(step),
        );
        return;
      }
      live.stage.setTheme(readToolbar(context.globals).theme);
      live.stage.problem(problem);
      throw new Error(problem);
    },

    /** Also runs after each change in the toolbar, which does not play the story again. */
    afterEach({ globals, canvasElement }: StoryContext) {
      if (!shown) return;
      const { id, key, live, manual, isJudged, hasPassed } = shown;
      const toolbar = readToolbar(globals);
      previewMcp(shown, toolbar);
      // Some frameworks empty the canvas for each render.
      if (toolbar.manual !== manual || !(canvasElement as Element).contains(live.stage.element))
        return playAgain(id);
      // Not awaited: Storybook reloads the page if the next render finds this one unfinished.
      if (!problemOf(data, key)) void live.follow(toolbar);
      if (isJudged || hasPassed) return;
      if (data.server) checkAgain(id);
      else reportNotPlayed({ afresh: true });
    },

    /** A file was saved. A changed scenario is played again; anything else reloads the widget. */
    update(next: WidgetData) {
      if (next.id !== data.id) return;
      data = next;
      if (shown?.data.id !== next.id) return;
      const { id, key, live, data: before } = shown;
      shown.data = next;
      previewMcp(shown);
      if (!sameJson(next.scenarios[key], before.scenarios[key])) return playAgain(id);
      if (next.problem === before.problem && sameJson(next.files, before.files)) return;
      if (!problemOf(next, key)) live.load(next);
      // The last verdict was about other files.
      checkAgain(id);
    },
  };
}

/** Puts a story on the canvas in place of the last, and connects it to the panel. */
function show(
  data: WidgetData,
  key: string,
  { id, globals, canvasElement }: StoryContext,
  extensions?: Extensions,
  resumed?: LiveStory,
) {
  if (resumed) shown?.disconnect();
  else stopShown();
  isReplayWanted = false;
  const channel = addons.getChannel();
  const toolbar = readToolbar(globals);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reportSoon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      // As text, because the channel revives dates and patterns that it finds in strings.
      if (shown?.live === live) channel.emit(EVENTS.report, [JSON.stringify(reportOf(id, live))]);
    }, REPORT_MS);
  };
  const live =
    resumed ??
    new LiveStory(data, data.scenarios[key]?.scenario ?? {}, toolbar, reportSoon, extensions);

  let recording: Promise<void> | undefined;
  const obey = (command: Command) => {
    if (command.type === 'report') reportSoon();
    else if (command.type === 'highlight') live.stage.highlight(command.path);
    else if (command.type === 'reset') void live.reset();
    else if (command.type === 'switch') void live.switchTo(command.switches);
    else
      recording ??= record(live, data, command.name).then((outcome) => {
        recording = undefined;
        channel.emit(EVENTS.recorded, outcome);
      });
  };
  const follow = (moves: Moves) => {
    const move = moves.find(({ from }) => from === id);
    if (move?.isRenamed) shown!.heir = move.to;
    else if (move && !move.to) live.stage.problem("This widget's folder is no longer there.");
  };
  const listeners = Object.entries({
    [EVENTS.command]: obey,
    [EVENTS.moved]: follow,
    [FORCE_REMOUNT]() {
      isReplayWanted ||= !isOnlyChecking;
      isOnlyChecking = false;
    },
    [STORY_CHANGED]: (storyId: string) => storyId !== id && storyId !== shown?.heir && stopShown(),
    // An editor may take the file away while it saves. If it stays away, the server says so.
    [STORY_MISSING]: (storyId: string) => [id, shown?.heir].includes(storyId) && hideMissingStory(),
  });
  for (const [event, listener] of listeners) channel.on(event, listener);
  const disconnect = () => listeners.forEach(([event, listener]) => channel.off(event, listener));
  shown = { id, key, manual: toolbar.manual, isJudged: true, data, live, disconnect };
  if (!live.stage.element.isConnected) (canvasElement as Element).append(live.stage.element);
  reportSoon();
  return live;
}

function reportOf(storyId: string, live: LiveStory): Report {
  const { widget, playing, switches, secrets, log } = live;
  return {
    ...(widget ? findingsOf(widget, log, secrets.mask) : NO_FINDINGS),
    storyId,
    playing,
    switches,
    permissions: permissionsOf(live.extensions),
    steps: widget ? live.recorder.length : undefined,
  };
}

async function record(live: LiveStory, data: WidgetData, name: string): Promise<RecordOutcome> {
  try {
    const { scenario, warning } = await live.record();
    const saved = data.server
      ? await saveRecording(data.server, { widget: data.id, name, scenario })
      : { download: { file: `${fileStem(name)}.case.json`, text: scenarioText(scenario) } };
    return { ...saved, warning };
  } catch (error) {
    return { error: `Nothing was saved: ${live.secrets.mask(messageOf(error))}` };
  }
}
