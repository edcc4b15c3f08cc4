import type { Box } from '@fa-widget/tree';
import type { Stage } from './stage.ts';

/** A source that may be loaded from `url`, or the reason why not. */
export type Located = { url: string } | { blockedHost: string } | { missing: true };

const isRemote = (source: string) => /^https?:\/\//i.test(source);

function locateRemote(source: string, box: Box, stage: Stage): Located {
  if (!URL.canParse(source)) return { missing: true };
  const url = new URL(source);
  if (stage.resources.allow?.(url.href)) return { url: url.href };
  stage.report(box, {
    code: 'resource-blocked',
    message: `This ${box.type} may not load from ${url.host}.`,
    fix: 'Turn on the network permission, or have the page allow the URL with allowResource.',
  });
  return { blockedHost: url.host };
}

/**
 * The one gate between a source that a widget wrote and a request. A `data:` URL is used as it is,
 * a remote one needs the page's leave, and only the host can turn anything else into a URL.
 */
export function locate(written: string, box: Box, stage: Stage): Located | Promise<Located> {
  const source = written.trim();
  if (/^data:/i.test(source)) return { url: source };
  if (isRemote(source)) return locateRemote(source, box, stage);
  const found = (url: string | undefined): Located => (url ? { url } : { missing: true });
  const resolved = stage.resources.resolve?.(source);
  return resolved instanceof Promise
    ? resolved.then(found, () => found(undefined))
    : found(resolved);
}
