import type { ModelInput } from 'fa-widget-sdk/testing';
import { useEffect, useRef } from 'react';
import type { Report } from './scene.ts';

interface Line {
  label: string;
  code?: string;
  text: string;
  failed?: boolean;
}

const MESSAGE_LABELS = {
  user: 'User message',
  event: 'User message, from a widget',
  error: 'Notice of an error',
  overflow: 'Notice of an overflow',
};

const REPORT_LABELS = {
  resolved: 'resolves',
  rejected: 'rejects',
  error: 'Error',
  diagnostic: 'Diagnostic',
  finding: 'Finding',
};

function Log({ title, lines }: { title: string; lines: Line[] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines.length]);
  return (
    <section className="log">
      <h2>{title}</h2>
      <ol ref={list} tabIndex={0} aria-label={title}>
        {lines.length === 0 && <li className="nothing">Nothing.</li>}
        {lines.map(({ label, code, text, failed }, index) => (
          <li key={index} className={failed ? 'failed' : undefined}>
            <b>{label}</b> {code && <code>{code}</code>}
            <pre>{text}</pre>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ModelLog({ inputs }: { inputs: readonly ModelInput[] }) {
  const lines = inputs.map((input): Line => {
    const { text } = input;
    if (input.kind !== 'tool') return { label: MESSAGE_LABELS[input.kind], text };
    const { isError: failed, toolName: code } = input;
    return { label: failed ? 'Error result' : 'Result', code, text, failed };
  });
  return <Log title="What the model gets" lines={lines} />;
}

export function WidgetLog({ reports }: { reports: readonly Report[] }) {
  const lines = reports.map(({ kind, method = '', code, text }) => ({
    label: `${method} ${REPORT_LABELS[kind]}`,
    failed: kind === 'rejected' || kind === 'error',
    code,
    text,
  }));
  return lines.length > 0 && <Log title="What the widget and its author get" lines={lines} />;
}
