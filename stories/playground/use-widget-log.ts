import type { RunningWidget } from 'fa-widget-sdk/elements';
import { useEffect, useState } from 'react';

const SHOWN = ['message', 'console', 'error', 'diagnostic'] as const;

/** The widget's log, kept up to date. */
export function useWidgetLog(widget: RunningWidget | undefined) {
  const [, setVersion] = useState(0);
  useEffect(() => {
    const refresh = () => setVersion((version) => version + 1);
    const stops = SHOWN.map((name) => widget?.on(name, refresh));
    refresh();
    return () => stops.forEach((stop) => stop?.());
  }, [widget]);
  return widget?.log();
}
