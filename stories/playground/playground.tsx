import type { RunningWidget } from 'fa-widget-sdk/elements';
import { FaWidget } from 'fa-widget-sdk/react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { Toolbar } from '../../.storybook/toolbar.ts';
import './playground.css';
import { useWidgetLog } from './use-widget-log.ts';

const TYPING_PAUSE_MS = 400;

export interface PlaygroundProps extends Pick<
  ComponentProps<typeof FaWidget>,
  'heading' | 'heightHint' | 'initialState' | 'permissions' | 'surface'
> {
  source: string;
  toolbar?: Toolbar;
}

function Lines(props: { title: string; empty: string; children?: ReactNode[] }) {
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

/** An editor beside the widget that its text makes, and all that the widget has to say. */
export function Playground({ source: initial, toolbar, ...widgetProps }: PlaygroundProps) {
  const { theme, locale, width } = toolbar ?? {};
  const [draft, setDraft] = useState(initial);
  const [source, setSource] = useState(initial);
  const [restarts, setRestarts] = useState(0);
  const [widget, setWidget] = useState<RunningWidget>();
  const log = useWidgetLog(widget);

  useEffect(() => {
    const pause = setTimeout(() => setSource(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft]);

  const errors = log?.errors.map(({ code, message }) => (
    <span className="error">
      <b>{code}</b> {message}
    </span>
  ));
  const diagnostics = log?.diagnostics.map(({ code, path, message, fix }) => (
    <>
      <b>{code}</b> {path && <i>{path}</i>} {message} {fix}
    </>
  ));

  return (
    <div className={`playground ${theme}`}>
      <div className="editor">
        <div className="bar">
          <label htmlFor="widget-source">Widget source</label>
          <span>Paste or type: it runs as you go.</span>
          <button onClick={() => setRestarts(restarts + 1)}>Restart</button>
        </div>
        <textarea
          id="widget-source"
          value={draft}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          onChange={(event) => setDraft(event.target.value)}
        />
      </div>
      <div className="results">
        <FaWidget
          key={`${restarts} ${JSON.stringify(widgetProps.initialState)}`}
          {...widgetProps}
          source={source}
          theme={theme}
          locale={locale}
          style={{ maxWidth: width }}
          loading="eager"
          diagnostics
          onFaStart={(event) => setWidget(event.detail.widget)}
        />
        <Lines title="Messages" empty="What jsr.fa.emit sends to the model appears here.">
          {log?.messages}
        </Lines>
        <Lines title="Console" empty="Nothing logged.">
          {log?.console.map(({ level, text }) => (
            <span className={level}>{text}</span>
          ))}
        </Lines>
        <Lines title="Diagnostics" empty="No problems found.">
          {[...(errors ?? []), ...(diagnostics ?? [])]}
        </Lines>
      </div>
    </div>
  );
}
