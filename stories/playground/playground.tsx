import { TARGETS } from '@fa-widget/core/target';
import type { Backends, Permission, Target } from 'fa-widget-sdk';
import { FaWidget } from 'fa-widget-sdk/react';
import { fakeBackends } from 'fa-widget-sdk/testing';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Toolbar } from '../../.storybook/toolbar.ts';
import type { Sketch } from './draft.ts';
import { Editor, type EditorHandle } from './editor.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { Lines } from './lines.tsx';
import './playground.css';
import { useDraft } from './use-draft.ts';
import { useWidgetLog, type Run } from './use-widget-log.ts';

const TYPING_PAUSE_MS = 400;
const NOTHING_GRANTABLE = { grantable: [] };

export interface PlaygroundProps extends Sketch {
  permissions: Permission[];
  /** The story's id, which names its draft and its links. */
  storyId?: string;
  toolbar?: Toolbar;
}

/** A stranger's widget gets only fakes. Your own may also open, copy and download for real. */
function backendsFor(isShared: boolean): Backends {
  const fakes = Object.entries(fakeBackends({ keys: {} }));
  return Object.fromEntries(
    fakes.filter(([name]) => isShared || !['openUrl', 'copy', 'download'].includes(name)),
  );
}

/** An editor beside the widget that its text makes, and all that the widget has to say. */
export function Playground(props: PlaygroundProps) {
  const { source, target, permissions: ticked, storyId = '', toolbar, ...setUp } = props;
  const { theme, locale, width } = toolbar ?? {};
  const { draft, isShared, warning, edit, leaveShared } = useDraft(storyId, { source, target });
  const sketch: Sketch = isShared ? draft : { ...setUp, ...draft };
  const permissions = isShared ? [] : ticked;

  // It has the origin beside it, so that a stranger's source never runs with the visitor's rights.
  const [settled, setSettled] = useState({ source: draft.source, isShared });
  if (settled.isShared !== isShared) setSettled({ source: draft.source, isShared });
  useEffect(() => {
    const pause = setTimeout(() => setSettled({ source: draft.source, isShared }), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft.source, isShared]);

  const [restarts, setRestarts] = useState(0);
  const start = JSON.stringify([restarts, isShared, sketch.initialState]);
  const backends = useMemo(() => backendsFor(isShared), [start]);
  const [run, setRun] = useState<Run>();
  const { log, found } = useWidgetLog(run);
  const editor = useRef<EditorHandle>(null);

  return (
    <div className={`playground ${theme}`}>
      <div className="editor">
        <div className="bar">
          <label>
            Target
            <select
              value={draft.target}
              onChange={(event) => edit({ target: event.target.value as Target })}
            >
              {TARGETS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <button onClick={() => setRestarts(restarts + 1)}>Restart</button>
          {!isShared && (
            <button title="Undo brings your text back" onClick={() => edit({ source, target })}>
              Sample
            </button>
          )}
          <ExportButtons
            sketch={sketch}
            permissions={permissions}
            page={new URL(`iframe.html?id=${storyId}&viewMode=story`, location.href).href}
          />
        </div>
        {isShared && (
          <div className="bar note">
            <p>This widget came in a link, so it runs with no permissions.</p>
            <button onClick={() => leaveShared({ keep: true })}>Replace my draft with it</button>
            <button onClick={() => leaveShared({ keep: false })}>Back to my draft</button>
          </div>
        )}
        {warning && (
          <p className="bar note warning" role="alert">
            {warning}
          </p>
        )}
        <Editor
          // Undo must not carry a stranger's text into the visitor's own draft.
          key={String(isShared)}
          ref={editor}
          source={draft.source}
          found={found}
          isDark={theme === 'dark'}
          onChange={(text) => edit({ source: text })}
        />
      </div>
      <div className="results">
        <FaWidget
          key={start}
          {...sketch}
          source={settled.source}
          permissions={permissions}
          options={isShared ? NOTHING_GRANTABLE : undefined}
          backends={backends}
          theme={theme}
          locale={locale}
          style={{ maxWidth: width }}
          loading="eager"
          diagnostics
          onFaStart={({ detail: { widget } }) => setRun({ widget, source: settled.source })}
        />
        <Lines title="Diagnostics" empty="No problems found.">
          {found.problems.map(({ severity, code, message, place }) => (
            <>
              {place && (
                <button onClick={() => editor.current?.goTo(place.from)}>Line {place.line}</button>
              )}
              <b className={severity}>{code}</b> {message}
            </>
          ))}
        </Lines>
        <Lines title="Messages" empty="What jsr.fa.emit sends to the model appears here.">
          {log?.messages}
        </Lines>
        <Lines title="Console" empty="Nothing logged.">
          {log?.console.map(({ level, text }) => (
            <span className={level}>{text}</span>
          ))}
        </Lines>
        <Lines
          title="Calls"
          empty="Services such as calendar and llm answer with sample data, once permitted."
        >
          {log?.calls.map(({ method, status, error }) => (
            <span className={error && 'error'}>
              <b>{method}</b> {error?.message ?? status}
            </span>
          ))}
        </Lines>
      </div>
    </div>
  );
}
