import type { ErrorKind } from '@fa-widget/core';
import type { SandboxError } from '@fa-widget/sandbox';
import { afterPlace } from '../package/finding.ts';
import type { AppPackage, AssembledSource } from '../package/types.ts';
import { explainError } from './explain-error.ts';
import type { WidgetDiagnostic, WidgetError } from './types.ts';

/** The error with a message that gives its cause and its place. */
export function placedError(error: Omit<WidgetError, 'message'> & { cause: string }): WidgetError {
  const { code, cause, file, line, column } = error;
  if (code === 'package-invalid') return { ...error, message: afterPlace(cause, error) };
  const place = `${file}, line ${line}${column ? `, column ${column}` : ''}`;
  return { ...error, message: `${cause} (${place})` };
}

/** A sandbox's error, with its places moved from the assembled script to the author's files. */
export function fromSandbox(error: SandboxError, source: AssembledSource): WidgetError {
  const { code } = error;
  const stack = error.stack?.replace(
    /widget\.js:(\d+)(?::(\d+))?/g,
    (_, line: string, column?: string) => {
      const place = source.locate(Number(line), column ? Number(column) : undefined);
      return [place.file, place.line, place.column].filter(Boolean).join(':');
    },
  );
  const cause = explainError(error, source.code);
  if (!error.line) return { code, message: cause, ...(stack && { stack }) };
  const place = source.locate(error.line, error.column);
  return placedError({ code, cause, ...place, ...(stack && { stack }) });
}

/** The kind of notice that the agent gets. It gets none for what no change of source would mend. */
export function noticeKind({ code }: WidgetError, hasRendered: boolean): ErrorKind | undefined {
  if (code === 'boot-failed' || code === 'boot-blocked-by-policy') return undefined;
  if (code === 'show-error' || code === 'boot-throws') return 'showError';
  if (code === 'unhandled-rejection') return 'unhandledRejection';
  if (code === 'limit-tree') return 'render';
  return hasRendered || code.endsWith('-throws') ? 'callback' : 'bootstrap';
}

/** Why a package cannot be run, if it cannot. */
export function packageError({ findings }: AppPackage): WidgetError | undefined {
  const [first, ...others] = findings.filter((finding) => finding.fatal);
  if (first) {
    const rest = others.map(({ code, message }) => `\n${message} (${code})`).join('');
    const cause = `${first.cause} (${first.code})${rest}`;
    return placedError({ code: 'package-invalid', cause, file: first.file, line: first.line });
  }
  return undefined;
}

export function platformError(app?: AppPackage, platform = 'web'): WidgetError | undefined {
  if (app?.manifest.platforms?.includes(platform) !== false) return undefined;
  const message = `App '${app.manifest.id}' is not enabled on ${platform}`;
  return { code: 'app-wrong-platform', message };
}

export const NO_TILE: WidgetError = {
  code: 'app-no-tile',
  message:
    'This app has no launcher tile. Add "widget": {} to its manifest.json, and a widget_tile.js.',
};

export const NO_UI_IN_CHAT: WidgetError = {
  code: 'boot-no-ui',
  message: 'Widget produced no UI — the script may be invalid or empty.',
};

export function notANode(tree: unknown): WidgetDiagnostic {
  const given = tree === null ? 'nothing' : Array.isArray(tree) ? 'an array' : `a ${typeof tree}`;
  return {
    code: 'wrong-type',
    path: 'root',
    message: `jsr.render was given ${given}, so the call was ignored.`,
    fix: "Pass one node, such as {type: 'column', children: […]}, and check that your function returns it.",
  };
}

export function noUiInApp(
  id: string,
  appPackage: AppPackage | undefined,
  waitedMs: number,
): WidgetError {
  const skipped = appPackage?.findings.filter(({ code }) => code === 'import_skipped') ?? [];
  const cause =
    skipped.map(({ message }) => message.replace(/\.$/, '')).join('; ') ||
    'the app source likely fails to parse (syntax error)';
  const entry = appPackage?.manifest.entries.join(', ') ?? 'widget.js';
  return {
    code: 'boot-no-ui',
    message: `widget '${id}' (${entry}) produced no UI tree within ${waitedMs / 1000}s of engine start — ${cause}; fix the widget source and retry`,
  };
}
