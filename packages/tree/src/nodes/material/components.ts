import { declareNode } from '../../declare-node.ts';
import { loosen, UNBOUNDED } from '../../layout/constraints.ts';
import { passThrough } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { either } from '../../props/composites.ts';
import { event, payload } from '../../props/events.ts';
import { icon } from '../../props/icon.ts';
import { isObject } from '../../props/prop.ts';
import { boolean, length, string, text, words } from '../../props/scalars.ts';
import { node, nodeObject } from '../../props/slots.ts';
import { tap, tapControl } from './taps.ts';

export const fab = declareNode({
  props: {
    icon: icon.doc('Without a label, add by default.'),
    label: words.doc('Makes the button extended.'),
    mini: boolean.default(false).doc('Only without a label.'),
    ...tap,
  },
  ignored: { onPressed: 'Use onTap.' },
  texts: ({ label }) => [label],
  controls: (props) => [tapControl(props.label || (props.icon ?? 'add'), props)],
});

const nodeOrIcon = either(nodeObject, icon);

export const listTile = declareNode({
  props: {
    title: text.or('data', 'label').default(''),
    subtitle: text,
    leading: nodeOrIcon,
    trailing: nodeOrIcon,
    dense: boolean.default(false),
    enabled: boolean.default(true),
    onTap: event.or('onPress'),
    payload,
  },
  layout(context) {
    for (const end of ['leading', 'trailing'] as const) {
      if (isObject(context.props[end])) {
        context.place(context.child(end), { ...UNBOUNDED, y: 'loose' });
      }
    }
    return { fillsX: 'must' };
  },
  texts: ({ title, subtitle }) => [title, subtitle],
  textsBeforeChild: ({ leading }) => (isObject(leading) ? 0 : undefined),
  controls: (props) =>
    props.onTap === undefined
      ? []
      : [tapControl(props.title, props.enabled ? props : { ...props, onTap: undefined })],
});

const label = text.or('data', 'text').default('');

export const chip = declareNode({
  props: { label, icon, selected: boolean.doc('Fills and ticks the chip.').webOnly(), ...tap },
  ignored: { color: 'For a coloured label, use a container in an inkWell.', avatar: 'Use icon.' },
  texts: ({ label }) => [label],
  controls: (props) => (props.onTap === undefined ? [] : [tapControl(props.label, props)]),
});

export const badge = declareNode({
  props: {
    label: label.doc('Empty hides the badge.'),
    backgroundColor: color,
    child: node.doc('A bell by default.'),
  },
  layout: (context) =>
    passThrough(context, context.props.label ? loosen(context.constraints) : context.constraints),
  texts: ({ label }) => [label],
});

/** The one character that an avatar without a picture shows. */
export const initialOf = ([first = '?']: string) => first.toUpperCase();

export const circleAvatar = declareNode({
  props: {
    radius: length.default(20),
    url: string.or('image'),
    data: text.or('label', 'text').default('').doc('Only its first character shows.'),
    backgroundColor: color.or('color').default('#673AB7'),
    foregroundColor: color.default('white'),
  },
  ignored: { child: 'Use data or url, or a container with a radius.' },
  layout: ({ props: { radius } }) => ({ width: 2 * radius, height: 2 * radius }),
  texts: ({ url, data }) => (url ? [] : [initialOf(data)]),
});

export const tooltip = declareNode({
  props: { message: text.default(''), child: node },
  layout: (context) => passThrough(context),
});
