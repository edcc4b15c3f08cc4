import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type Ref,
} from 'react';
import type { Problem } from './problems.ts';

export interface EditorHandle {
  goTo(position: number): void;
}

interface EditorProps {
  ref: Ref<EditorHandle>;
  source: string;
  /** Problems, and the source that their places are in. */
  found: { source?: string; problems: Problem[] };
  isDark: boolean;
  onChange: (source: string) => void;
}

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const scheme = new Compartment();
const fromProps = Annotation.define<true>();

/** CodeMirror, with each problem underlined at its place. */
export function Editor({ ref, source, found, isDark, onChange }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const report = useEffectEvent(onChange);

  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: parent.current!,
      doc: source,
      extensions: [
        basicSetup,
        javascript(),
        syntaxHighlighting(colors),
        lintGutter(),
        scheme.of([]),
        EditorView.contentAttributes.of({ 'aria-label': 'Widget source', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isEdit = docChanged && !transactions.some((each) => each.annotation(fromProps));
          if (isEdit) report(state.doc.toString());
        }),
      ],
    }));
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.eq(Text.of(source.split('\n')))) return;
    view.current!.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: fromProps.of(true),
    });
  }, [source]);

  useEffect(() => {
    view.current!.dispatch({ effects: scheme.reconfigure(EditorView.darkTheme.of(isDark)) });
  }, [isDark]);

  // While the text is ahead of the run, the editor moves the old marks along with it.
  useEffect(() => {
    const { state } = view.current!;
    if (found.source !== state.doc.toString()) return;
    const marks = found.problems.flatMap(({ severity, code, message, place }) =>
      place ? [{ from: place.from, to: place.to, severity, source: code, message }] : [],
    );
    view.current!.dispatch(setDiagnostics(state, marks));
  }, [found, source]);

  useImperativeHandle(ref, () => ({
    goTo(position) {
      const anchor = Math.min(position, view.current!.state.doc.length);
      view.current!.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.current!.focus();
    },
  }));

  return <div ref={parent} className="code" />;
}
