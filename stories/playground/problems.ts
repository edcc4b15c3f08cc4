import { Text } from '@codemirror/state';
import { CHAT_LIMITS, type WidgetLog } from 'fa-widget-sdk';
import { locator, type Span } from './locate.ts';

/** A diagnostic, with its node as it was when it was found. */
export type NodeDiagnostic = WidgetLog['diagnostics'][number] & { node?: unknown };

export interface Problem {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  place?: Span & { line: number };
}

function sizeProblems(source: string): Problem[] {
  const bytes = new TextEncoder().encode(source).length;
  if (bytes <= CHAT_LIMITS.sourceBytes) return [];
  const [size, limit] = [bytes, CHAT_LIMITS.sourceBytes].map((n) => n.toLocaleString('en'));
  const message = `The source has ${size} bytes. It runs here, but dynamic_message refuses more than ${limit}.`;
  return [{ severity: 'warning', code: 'source-size', message }];
}

/** All that is wrong with a run of `source`, each at its place if that is known. */
export function problemsOf(
  source: string,
  errors: WidgetLog['errors'],
  diagnostics: readonly NodeDiagnostic[],
): Problem[] {
  const text = Text.of(source.split('\n'));
  const locate = diagnostics.length > 0 ? locator(source) : undefined;

  const ofError = ({
    code,
    message,
    cause,
    line,
    column = 1,
  }: (typeof errors)[number]): Problem => {
    if (!line) return { severity: 'error', code, message };
    const { from, to, number } = text.line(Math.min(line, text.lines));
    const place = { from: Math.min(from + column - 1, to), to, line: number };
    return { severity: 'error', code, message: cause ?? message, place };
  };

  const ofDiagnostic = (diagnostic: NodeDiagnostic): Problem => {
    const { code, message, fix, path } = diagnostic;
    const span = locate?.(diagnostic);
    const place = span && { ...span, line: text.lineAt(span.from).number };
    const where = path && !place ? `${path}: ` : '';
    return { severity: 'warning', code, message: `${where}${message} ${fix}`, place };
  };

  return [...errors.map(ofError), ...sizeProblems(source), ...diagnostics.map(ofDiagnostic)];
}
