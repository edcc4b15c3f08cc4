import type { Box } from '@fa-widget/tree';
import type { Stage } from '../../drawing/stage.ts';

const NAME_LENGTH = 80;

/** A source in few words. A URL's query is left out, since it may hold a token. */
export function sourceName(source: string) {
  const name = source.trim().replace(/^data:.*/is, 'a data: URL');
  const url = /^https?:/i.test(name) && URL.canParse(name) ? new URL(name) : undefined;
  const plain = url ? url.host + url.pathname : name;
  return plain.length > NAME_LENGTH ? `${plain.slice(0, NAME_LENGTH)}…` : plain;
}

export const NO_SUCH_FILE = {
  reason: 'there is no such file',
  fix: "Give a path inside the widget's folder, or an https: URL.",
};

/** Tells the author why a source did not load, and gives the words for the node's box. */
export function reportFailure(
  box: Box,
  stage: Stage,
  source: string,
  { reason, fix }: { reason: string; fix: string },
) {
  const name = sourceName(source);
  stage.report(box, {
    code: 'resource-failed',
    message: `This ${box.type} could not load ${name}: ${reason}.`,
    fix,
  });
  return stage.strings.mediaFailed(name);
}
