import type { WidgetLog } from 'fa-widget-sdk';
import type { RunningWidget } from 'fa-widget-sdk/elements';
import { useEffect, useState } from 'react';
import { nodeAt } from './locate.ts';
import { problemsOf, type NodeDiagnostic, type Problem } from './problems.ts';

/** One start of a widget. */
export interface Run {
  widget: RunningWidget;
  source: string;
}

const LOGGED = ['message', 'console', 'call'] as const;

/** The run's log and problems, kept up to date. */
export function useWidgetLog(run: Run | undefined) {
  const [log, setLog] = useState<WidgetLog>();
  const [found, setFound] = useState<{ source?: string; problems: Problem[] }>({ problems: [] });

  useEffect(() => {
    if (!run) return;
    const { widget, source } = run;
    const withNode = (diagnostic: NodeDiagnostic) => ({
      ...diagnostic,
      node: diagnostic.path && nodeAt(widget.state.tree, diagnostic.path),
    });
    const diagnostics = widget.log().diagnostics.map(withNode);
    const readLog = () => setLog({ ...widget.log() });
    const readProblems = () =>
      setFound({ source, problems: problemsOf(source, widget.log().errors, diagnostics) });
    const stops = [
      ...LOGGED.map((name) => widget.on(name, readLog)),
      widget.on('error', readProblems),
      widget.on('diagnostic', (diagnostic) => {
        diagnostics.push(withNode(diagnostic));
        readProblems();
      }),
    ];
    readLog();
    readProblems();
    return () => stops.forEach((stop) => stop());
  }, [run]);

  return { log, found };
}
