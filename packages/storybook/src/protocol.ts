// What the server, the story and the panel say to each other. All three import this file.
import type { Target } from '@fa-widget/core';
import type {
  BridgeCall,
  ConsoleLine,
  Permission,
  WidgetDiagnostic,
  WidgetError,
  WidgetSurface,
} from '@fa-widget/runtime';
import type { Scenario } from '@fa-widget/testing';

export const ADDON_ID = 'fa-widget';
export const PANEL_ID = `${ADDON_ID}/panel`;
/** Marks the stories that are scenarios. */
export const STORY_TAG = 'fa-widget';

export const EVENTS = {
  /** Server to story, with the `WidgetData`. */
  changed: `${ADDON_ID}:changed`,
  /** Server to story and panel, with `Moves`. */
  moved: `${ADDON_ID}/moved`,
  /** Story to panel, with a list that holds a `Report` as JSON. */
  report: `${ADDON_ID}/report`,
  /** Story to panel, with a `RecordOutcome`. */
  recorded: `${ADDON_ID}/recorded`,
  /** Panel to story, with a `Command`. */
  command: `${ADDON_ID}/command`,
};

export const ROUTES = { relay: `/${ADDON_ID}/relay`, record: `/${ADDON_ID}/record` };
export const TOKEN_HEADER = 'x-fa-widget-token';

export interface ScenarioData {
  name: string;
  /** Absent if the file cannot be read, and then `problem` says where and why. */
  scenario?: Scenario;
  problem?: string;
}

/** A widget's folder, as a page gets it. */
export interface WidgetData {
  id: string;
  name: string;
  /** Each file in base64, by its path. */
  files: Record<string, string>;
  /** Why the folder cannot be read. */
  problem?: string;
  /** By the name of the story's export. */
  scenarios: Record<string, ScenarioData>;
  /** Absent in a static build and under Vitest. */
  server?: ServerAccess;
}

export interface ServerAccess {
  token: string;
  relay: boolean;
}

export interface RelayRequest {
  url: string;
  method: string;
  headers: [string, string][];
}

export interface RelayAnswer {
  status: number;
  body: string;
}

export interface RecordRequest {
  widget: string;
  name: string;
  scenario: Scenario;
}

export interface SavedScenario {
  file: string;
  storyId: string;
}

/** The stories that have lost their id, each with the one to show in its place, if any is left. */
export type Moves = { from: string; to?: string; isRenamed: boolean }[];

/** What the panel can switch. */
export interface Switches {
  allow: Permission[];
  surface: WidgetSurface;
  target: Target;
  fakes: boolean;
}

export type Command =
  | { type: 'report' }
  | { type: 'reset' }
  | { type: 'switch'; switches: Partial<Switches> }
  | { type: 'highlight'; path?: string }
  | { type: 'record'; name: string };

/** What the panel lists. Secrets in it are masked. */
export interface Findings {
  messages: string[];
  calls: BridgeCall[];
  console: ConsoleLine[];
  storage: Record<string, unknown>;
  state: unknown;
  nodes: TreeNode[];
  errors: WidgetError[];
  diagnostics: WidgetDiagnostic[];
}

export interface TreeNode {
  path: string;
  depth: number;
  type: string;
  /** Its other props, as JSON. */
  props: string;
}

export interface Report extends Findings {
  storyId: string;
  playing: boolean;
  switches: Switches;
  permissions: readonly Permission[];
  /** How many steps Record would save. Absent while no widget runs. */
  steps?: number;
}

export type RecordOutcome =
  | { error: string }
  | ({ warning?: string } & (SavedScenario | { download: { file: string; text: string } }));

export const scenarioText = (scenario: Scenario) => `${JSON.stringify(scenario, null, 2)}\n`;

/** A file name for what the author typed, which no system takes for a path or a hidden file. */
export const fileStem = (name: string) =>
  (
    name
      .normalize()
      .replace(/\.?case\.json\s*$/i, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['recorded']
  )
    .join('-')
    .replace(/^(.{60}).+/u, '$1')
    .replace(/-$/, '');
