import { declareNode } from '../../declare-node.ts';
import { passThrough } from '../../layout/sizing.ts';
import { actionsFor, event, payload } from '../../props/events.ts';
import { radius } from '../../props/geometry.ts';
import type { WrittenObject, Values } from '../../props/prop.ts';
import { node } from '../../props/slots.ts';

export const inkWell = declareNode({
  props: {
    child: node,
    onTap: event,
    payload,
    borderRadius: radius.default(8).doc('Shapes the highlight, not the child.'),
  },
  layout: (context) => passThrough(context),
  controls: ({ onTap, payload }) =>
    onTap === undefined
      ? []
      : [{ kind: 'tap', name: undefined, actions: actionsFor(onTap, payload) }],
});

const at = event.doc('Sends {x, y}.');
const speed = event.doc('Sends {velocityX, velocityY}, in px/s.');

const GESTURES = {
  tap: { onTapDown: at, onTapUp: at, onTap: event, onTapCancel: event },
  pan: {
    onPanStart: at,
    onPanUpdate: event.doc('Sends {x, y, dx, dy}, since the previous move.'),
    onPanEnd: speed,
    onPanCancel: event,
  },
  longPress: {
    onLongPressStart: at,
    onLongPress: event,
    onLongPressMoveUpdate: event.doc('Sends {x, y, dx, dy}, from where the press began.'),
    onLongPressEnd: speed,
    onLongPressUp: event,
    onLongPressCancel: event,
  },
};

const gestureEvents = { ...GESTURES.tap, ...GESTURES.pan, ...GESTURES.longPress };

export type Gesture = keyof typeof GESTURES;
export type GestureEvent = keyof typeof gestureEvents;

const detectorProps = {
  child: node,
  ...gestureEvents,
  onScroll: event.doc('Sends {dx, dy} of the wheel.'),
  payload: payload.doc('Merged into every event but onScroll.'),
};
type Props = Values<typeof detectorProps>;

/** A detector competes only for the gestures that it has a prop for. */
export const detects = (props: Props, gesture: Gesture) =>
  Object.keys(GESTURES[gesture]).some((name) => props[name as GestureEvent] !== undefined);

export const gestureActions = (props: Props, name: GestureEvent, fields?: WrittenObject) =>
  actionsFor(props[name], { ...props.payload, ...fields });

/** All that a quick press and release at one point sends. */
export const wholeTap = (props: Props, point: { x: number; y: number }) => [
  ...gestureActions(props, 'onTapDown', point),
  ...gestureActions(props, 'onTapUp', point),
  ...gestureActions(props, 'onTap'),
];

export const gestureDetector = declareNode({
  props: detectorProps,
  ignored: { onDoubleTap: 'There is no double tap; time two taps in the handler.' },
  layout(context) {
    const sizing = passThrough(context);
    return context.props.child == null ? { fillsX: true, fillsY: true } : sizing;
  },
  controls: (props) =>
    detects(props, 'tap')
      ? [{ kind: 'tap', name: undefined, actions: wholeTap(props, { x: 0, y: 0 }) }]
      : [],
});
