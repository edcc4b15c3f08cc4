import type { Target, WidgetConfig } from '@fa-widget/core';
import type { Scenario } from '@fa-widget/testing';

/** In CSS pixels. Chromium draws little more in one piece. */
export const TALLEST_PICTURE = 16_000;

export interface PlayRequest {
  name: string;
  /** Each file's bytes in base64. */
  files: Record<string, string>;
  scenario: Scenario;
  /** `outerWidth` is the width of the element, with its frame. */
  options: { network?: boolean; update?: boolean; timeout?: number; outerWidth?: number };
}

export interface TreeRequest {
  tree: object;
  width?: number;
  height?: number;
  theme?: 'light' | 'dark';
  target?: Target;
}

export type UserAction =
  | { kind: 'click' }
  | { kind: 'fill'; value: string }
  | { kind: 'select'; index: number }
  | { kind: 'key'; key: string; down: boolean };

/** What the command and its page know of each other. Requests cross as JSON text. */
export interface PageGlobals {
  /** The page's. */
  faConfigure(config: WidgetConfig): Promise<void>;
  faPlay(request: string): Promise<string>;
  faShowTree(request: string): Promise<void>;
  /** Resolves the subject's new height, and whether all that scrolled is now in it. */
  faUnfold(): Promise<{ height: number; isWhole: boolean }>;
  /** The element that the next user action is aimed at. */
  faTarget: Element;
  /** The command's. It resolves why the action could not be done, if it could not. */
  faUser(action: UserAction): Promise<string | undefined>;
}
