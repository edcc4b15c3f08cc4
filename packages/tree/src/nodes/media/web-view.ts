import { declareNode } from '../../declare-node.ts';
import { sizedOrFilling } from '../../layout/sizing.ts';
import { actionsFor, event } from '../../props/events.ts';
import { size } from '../../props/geometry.ts';
import { label, source } from './source.ts';

export const pageMessageActions = ({ onMessage }: { onMessage?: string }, value: string) =>
  actionsFor(onMessage, { value });

export const webView = declareNode({
  props: {
    src: source,
    ...size,
    label,
    onMessage: event
      .or('onEvent')
      .doc("Sends `{value}` when the page posts `{type: 'jsr', data}`."),
  },
  layout: sizedOrFilling,
});
