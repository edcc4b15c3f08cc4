import type { ReactNode } from 'react';

/** A titled list of what a widget has said. */
export function Lines(props: { title: string; empty: string; children?: ReactNode[] }) {
  const lines = props.children ?? [];
  return (
    <section className="lines" aria-label={props.title}>
      <h2>{props.title}</h2>
      {lines.length === 0 ? (
        <p>{props.empty}</p>
      ) : (
        <ol tabIndex={0}>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
