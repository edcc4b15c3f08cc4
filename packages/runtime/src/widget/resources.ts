import type { HostOptions, WidgetResources } from './types.ts';
import type { WidgetFiles } from './widget-files.ts';

/** What a widget's nodes may load. The URL policy narrows the `network` flag here too. */
export function resourcesOf(
  files: WidgetFiles,
  network: boolean,
  { allowUrl, allowResource }: HostOptions,
): WidgetResources {
  return {
    allow: (url) =>
      allowResource?.(url) === true ||
      (network && (!allowUrl || (URL.canParse(url) && allowUrl(new URL(url))))),
    resolve: (path) => files.url(path),
  };
}
