/** @jsxRuntime classic */
import React, { type ReactElement } from 'react';
import type { Report } from '../protocol.ts';

interface ViewProps {
  report: Report;
  /** The path of the node that is highlighted. */
  chosen: string | undefined;
  choose: (path: string) => void;
}

interface PanelView {
  name: string;
  empty: string;
  count: (report: Report) => number;
  tone?: (report: Report) => string;
  View: (props: ViewProps) => ReactElement;
}

const LONGEST_TEXT = 20_000;
const LONGEST_SUMMARY = 200;
const TONES = {
  resolved: 'good',
  rejected: 'bad',
  pending: 'warn',
  warn: 'warn',
  error: 'bad',
  log: '',
};

const cut = (text: string) =>
  text.length > LONGEST_TEXT
    ? `${text.slice(0, LONGEST_TEXT)}… (${text.length - LONGEST_TEXT} more characters)`
    : text;
const oneLine = (value: unknown) => cut(JSON.stringify(value));
const pretty = (value: unknown) => {
  const line = oneLine(value);
  return line.length <= 80 ? line : cut(JSON.stringify(value, null, 2));
};
const clock = (time: number) => new Date(time).toISOString().slice(11, 23);

const Messages = ({ report }: ViewProps) => (
  <ol>
    {report.messages.map((text, index) => (
      <li key={index} className="row">
        <span className="label">{index + 1}</span>
        <pre>{text}</pre>
      </li>
    ))}
  </ol>
);

const Calls = ({ report }: ViewProps) => (
  <ol>
    {report.calls.map(({ id, method, args, status, result, error }) => (
      <li key={id}>
        <details>
          <summary className="row">
            <span className={`tag ${TONES[status]}`}>{status}</span>
            <code className="name">{method}</code>
            <code className="brief">{error?.message ?? oneLine(args)}</code>
          </summary>
          <dl>
            <dt>Arguments</dt>
            <dd>
              <pre>{pretty(args)}</pre>
            </dd>
            <dt>{error ? 'Error' : 'Answer'}</dt>
            <dd>
              <pre>{error ? `${error.code}: ${error.message}` : pretty(result ?? null)}</pre>
            </dd>
          </dl>
        </details>
      </li>
    ))}
  </ol>
);

const Console = ({ report }: ViewProps) => (
  <ol>
    {report.console.map(({ level, text, values, time }, index) => (
      <li key={index} className="row">
        <code className="label">{clock(time)}</code>
        {level !== 'log' && <span className={`tag ${TONES[level]}`}>{level}</span>}
        {values ? (
          <details>
            <summary>
              <code>
                {text.length > LONGEST_SUMMARY ? `${text.slice(0, LONGEST_SUMMARY)}…` : text}
              </code>
            </summary>
            {values.map((value, place) => (
              <pre key={place}>{cut(JSON.stringify(value, null, 2))}</pre>
            ))}
          </details>
        ) : (
          <pre>{cut(text)}</pre>
        )}
      </li>
    ))}
  </ol>
);

const storedOf = ({ storage, state }: Report) => [
  ...Object.entries(storage),
  ...(state === null ? [] : [['jsr.exportState()', state] as const]),
];

const Storage = ({ report }: ViewProps) => (
  <ol>
    {storedOf(report).map(([key, value], index) => (
      <li key={index} className="row">
        <code className="name key">{key}</code>
        <pre>{pretty(value)}</pre>
      </li>
    ))}
  </ol>
);

const Tree = ({ report, chosen, choose }: ViewProps) => (
  <ol>
    {report.nodes.map(({ path, depth, type, props }, index) => (
      <li key={index} className="node">
        <button
          type="button"
          className="row"
          style={{ paddingLeft: 12 + 14 * depth }}
          title={path}
          aria-pressed={path === chosen}
          onClick={() => choose(path)}
        >
          <code className="name">{type}</code>
          <code className="brief">{props}</code>
        </button>
      </li>
    ))}
  </ol>
);

const Diagnostics = ({ report, chosen, choose }: ViewProps) => (
  <ol>
    {report.errors.map(({ code, message, stack }, index) => (
      <li key={`error ${index}`} className="row finding">
        <span className="tag bad">{code}</span>
        <span>{message}</span>
        {stack && <pre className="label">{stack}</pre>}
      </li>
    ))}
    {report.diagnostics.map(({ code, message, fix, path }, index) => {
      const content = (
        <React.Fragment>
          <span className="tag warn">{code}</span>
          {path && <code className="label">{path}</code>}
          <span className="text">
            {message} <b>{fix}</b>
          </span>
        </React.Fragment>
      );
      return (
        <li key={index}>
          {path ? (
            <button
              type="button"
              className="row finding"
              aria-pressed={path === chosen}
              onClick={() => choose(path)}
            >
              {content}
            </button>
          ) : (
            <div className="row finding">{content}</div>
          )}
        </li>
      );
    })}
  </ol>
);

export const VIEWS: PanelView[] = [
  {
    name: 'Messages',
    empty: 'Nothing has been sent to the agent. A chat widget sends with jsr.fa.emit.',
    count: ({ messages }) => messages.length,
    View: Messages,
  },
  {
    name: 'Calls',
    empty: 'The widget has asked nothing of its host.',
    count: ({ calls }) => calls.length,
    tone: ({ calls }) => (calls.some(({ error }) => error) ? 'warn' : ''),
    View: Calls,
  },
  {
    name: 'Console',
    empty: 'The widget has logged nothing.',
    count: (report) => report.console.length,
    View: Console,
  },
  {
    name: 'Storage',
    empty: 'The storage is empty.',
    count: (report) => storedOf(report).length,
    View: Storage,
  },
  {
    name: 'Tree',
    empty: 'The widget has rendered nothing.',
    count: ({ nodes }) => nodes.length,
    View: Tree,
  },
  {
    name: 'Diagnostics',
    empty: 'No errors, and no diagnostics.',
    count: ({ errors, diagnostics }) => errors.length + diagnostics.length,
    tone: ({ errors }) => (errors.length > 0 ? 'bad' : 'warn'),
    View: Diagnostics,
  },
];
