import type { ModelInput } from 'fa-widget-sdk/testing';
import { useEffect, useRef, useState } from 'react';
import { readBackstage } from './backstage.ts';
import type { Report, Scene } from './scene.ts';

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

const BACKSTAGE_POLL_MS = 400;

/** The fakes and the mocks announce nothing, so this looks again and again. */
export function BackstageLog({ scene }: { scene: Scene }) {
  const [lists, setLists] = useState(() => readBackstage(scene));
  useEffect(() => {
    const timer = setInterval(() => setLists(readBackstage(scene)), BACKSTAGE_POLL_MS);
    return () => clearInterval(timer);
  }, [scene]);
  return (
    <section className="log backstage">
      <h2>Behind the scenes</h2>
      <ol tabIndex={0} aria-label="Behind the scenes">
        {Object.entries(lists).map(([label, lines]) => (
          <li key={label}>
            <b>{label}</b> {lines.length > 0 ? <pre>{lines.join('\n')}</pre> : <code>none</code>}
          </li>
        ))}
      </ol>
    </section>
  );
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
