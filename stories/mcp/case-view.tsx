import { useEffect, useReducer, useRef, useState } from 'react';
import type { Toolbar } from '../../.storybook/toolbar.ts';
import { type McpCase, presentTea } from './cases.ts';
import './mcp.css';
import { McpScene } from './mcp-scene.ts';

/** Each scene on the page, and when it has started. */
export const scenes = new Map<McpScene, Promise<unknown>>();

/** A case's frame, beside all that the host and the model have had from it. */
export function CaseView({ mcpCase, toolbar }: { mcpCase: McpCase; toolbar: Toolbar }) {
  const { theme, width = 520, locale } = toolbar;
  const place = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<McpScene>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    const context = { theme, locale, ...mcpCase.host?.context };
    const made = new McpScene({ ...mcpCase, host: { ...mcpCase.host, context } });
    made.onChange = redraw;
    place.current!.append(made.element);
    scenes.set(
      made,
      made.connect().then(() => (mcpCase.start ?? presentTea)(made)),
    );
    setScene(made);
    return () => {
      scenes.delete(made);
      made.element.remove();
      void made.close();
    };
  }, [mcpCase, theme, locale]);

  return (
    <main className="mcp-case" style={{ colorScheme: theme }}>
      <p>{mcpCase.shows}</p>
      <div ref={place} style={{ maxWidth: width }} />
      {scene?.host && scene.result && (
        <button onClick={() => void scene.reopen()}>Reopen the chat</button>
      )}
      <h2>The model got</h2>
      <pre>{scene?.told || 'Nothing yet.'}</pre>
      <h2>The view asked the host</h2>
      <pre>
        {scene?.requests.map(({ kind, text }) => `${kind}: ${text}`).join('\n') || 'Nothing yet.'}
      </pre>
    </main>
  );
}
