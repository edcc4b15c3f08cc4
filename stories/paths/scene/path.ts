import type { ChatSessionOptions, Tool } from 'fa-widget-sdk';
import type { FaChat, RuntimeOptions } from 'fa-widget-sdk/elements';
import type { ScriptStep } from 'fa-widget-sdk/testing';
import type { Backends } from '@fa-widget/runtime';
import type { RequestHandler } from 'msw';
import type { LimitName } from './limits.ts';
import type { Player } from './player.ts';
import type { Scene, Screen } from './scene.ts';

/** How a scene differs from a plain chat whose backends are all fakes. */
export interface Setup {
  session?: ChatSessionOptions;
  /** The agent's own tools. One with the name of a session's tool replaces it. */
  tools?: Tool[];
  maxTurns?: number;
  /** Keeps the transcript in the store, in place of handing it from page to page. */
  persist?: boolean;
  screen?: Screen;
  permissions?: FaChat['permissions'];
  /** Replaces fakes. `undefined` takes one away. */
  backends?: Backends;
  options?: RuntimeOptions;
  apps?: FaChat['apps'];
  /** For a host under `paths.example`, or a file of Storybook's, that no other story uses. */
  network?: RequestHandler[];
}

/** What the scripted model does in one run. */
export type Reply = (scene: Scene) => ScriptStep;

/** Something that the user does. */
export interface UserAction {
  kind: 'user';
  text: string;
  perform(player: Player): Promise<void>;
  /** The model's answer, if this sends it a message. */
  reply?: Reply;
  /** The button that the probe widget needs for this. */
  button?: { label: string; code: string };
}

/** Something that the page or the world does. A tester starts it with a button. */
export interface HostAction {
  kind: 'host';
  text: string;
  perform(scene: Scene): unknown;
  /** It is due while a sheet is open, so the tester gets a key that leaves the focus there. */
  behindSheet?: boolean;
  reply?: Reply;
}

/** What must be so after an action. */
export interface Check {
  kind: 'check';
  text: string;
  /** Exact words. `<id>` is a widget's id, `<n>` a number and `<stack>` a call stack. */
  quote?: string;
  /** The error, refusal, diagnostic or finding that this check proves. */
  code?: string;
  /** For a check of something that is not on the screen: what is so now, and what should be. */
  evidence?: { read(scene: Scene): unknown; expected: unknown };
  verify(player: Player): Promise<void>;
}

export type Step = UserAction | HostAction | Check;
export type Steps = readonly (Step | Steps)[];

export interface PathOptions {
  /** What the story shows, in a sentence. */
  shows: string;
  /** What Fa does instead, if it differs. */
  onFa?: string;
  /** The limits that the story runs into. Its play fails unless it sees each of them hit. */
  limits?: LimitName[];
  /** Called for each new scene, so that nothing is shared between two. */
  setup?: (scene: Scene) => Setup;
  steps: Steps;
}

export interface Path extends PathOptions {
  steps: Step[];
}

export const flatten = (steps: Steps): Step[] =>
  steps.flatMap((step) => ('kind' in step ? step : flatten(step)));

/** A numbered step: an action with the checks that follow it. */
export interface Task {
  /** Absent for checks that come first, which are about the start. */
  action?: UserAction | HostAction;
  checks: Check[];
}

export function tasksOf(steps: readonly Step[]): Task[] {
  const tasks: Task[] = [];
  for (const step of steps) {
    if (step.kind !== 'check') tasks.push({ action: step, checks: [] });
    else (tasks.at(-1) ?? (tasks[0] = { checks: [] })).checks.push(step);
  }
  return tasks;
}

export const nameOf = ({ action }: Task) => action?.text ?? 'Look at the screen';

/** A path story's `parameters`. One list of steps is both played and shown to a tester. */
export function path(options: PathOptions) {
  const whole: Path = { ...options, steps: flatten(options.steps) };
  // A function, because Storybook copies plain parameters and posts them to its manager.
  return { path: () => whole };
}

export const pathOf = (parameters: Record<string, unknown>): Path =>
  (parameters as ReturnType<typeof path>).path();

const TAG = 'path:';

export const pathIdOf = (tags: readonly string[] = []): string | undefined =>
  tags.find((tag) => tag.startsWith(TAG))?.slice(TAG.length);
