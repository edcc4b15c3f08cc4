import { declareNode } from '../../declare-node.ts';
import { hasSize } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { shape } from '../../props/composites.ts';
import { actionsFor, event, payload } from '../../props/events.ts';
import { side } from '../../props/geometry.ts';
import { icon } from '../../props/icon.ts';
import type { Fields, Ignored, Values } from '../../props/prop.ts';
import { length, words } from '../../props/scalars.ts';
import { alwaysEnabled, availability, isEnabled } from './common.ts';

const tapProps = {
  onPressed: event
    .map((actionId) => actionId.trim() || undefined)
    .or('onTap', 'action', 'actionId')
    .default('_tap')
    .doc('Without it the button is still enabled.'),
  payload,
  ...availability,
};

export const pressActions = (props: Values<typeof tapProps>) =>
  isEnabled(props) ? actionsFor(props.onPressed, props.payload) : [];

const IN_SIZED_BOX = 'Wrap the button in a sizedBox.';

const foregroundColor = color.or('color').doc('Of the label and icon.');

const labelled = <Style extends Fields>(style: Style, unstyled: Ignored) =>
  declareNode({
    props: {
      text: words.or('label', 'data').alias('title').default(''),
      icon,
      style: shape(style, unstyled),
      width: side.webOnly(),
      ...tapProps,
    },
    ignored: {
      ...alwaysEnabled,
      child: 'Use text and icon, or an inkWell round your own content.',
      color: 'Use style.backgroundColor.',
      textColor: 'Use style.foregroundColor.',
      width: IN_SIZED_BOX,
      height: IN_SIZED_BOX,
    },
    keepsSize: hasSize,
    layout: ({ props: { width } }) => ({ width }),
    texts: ({ text }) => [text],
    controls: (props) => [
      { kind: 'tap', name: props.text || props.icon, actions: pressActions(props) },
    ],
  });

const borderColor = 'Use an outlinedButton.';

export const button = labelled({ foregroundColor, backgroundColor: color }, { borderColor });

export const textButton = labelled(
  { foregroundColor },
  { borderColor, backgroundColor: 'Use a button.' },
);

export const outlinedButton = labelled(
  { foregroundColor, backgroundColor: color, borderColor: color },
  {},
);

export const iconButton = declareNode({
  props: {
    icon: icon.default('info'),
    size: length.default(24),
    color,
    tooltip: words.doc('Also names the button.'),
    ...tapProps,
  },
  ignored: alwaysEnabled,
  controls: (props) => [
    { kind: 'tap', name: props.tooltip || props.icon, actions: pressActions(props) },
  ],
});
