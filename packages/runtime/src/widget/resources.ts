import type { ResourceOptions, WidgetResources } from './types.ts';
import type { WidgetFiles } from './widget-files.ts';

export function sameResources(a: ResourceOptions, b: ResourceOptions): boolean {
  const names = ['allowUrl', 'allowResource', 'tileUrl', 'tileAttribution'] as const;
  return names.every((name) => a[name] === b[name]);
}

/**
 * What a widget's nodes may load. The browser follows their redirects unseen, so under a URL policy
 * the `network` flag lets them load nothing.
 */
export function resourcesOf(
  files: WidgetFiles,
  network: boolean,
  { allowUrl, allowResource, tileUrl, tileAttribution }: ResourceOptions,
): WidgetResources {
  return {
    allow: (url) => allowResource?.(url) === true || (network && !allowUrl),
    resolve: (path) => files.url(path),
    tileUrl,
    tileAttribution,
  };
}
