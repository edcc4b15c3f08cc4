import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { actionsFor, event, payload } from '../../props/events.ts';
import { boolean, integer, length, text } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';
import { labelledActions, tapControl } from './taps.ts';

const dismissible = boolean.default(true).doc('By a tap outside, or Escape.');

export const dismissActions = (props: { onDismiss: string }) => actionsFor(props.onDismiss);

export const dialog = declareNode({
  props: {
    title: text,
    message: text.doc('Wins over child.'),
    child: node,
    actions: labelledActions.doc('Each closes the dialog.'),
    dismissible,
    onDismiss: event.default('dialogDismiss'),
  },
  layout(context) {
    if (context.props.message === undefined) {
      context.place(context.child(), { x: 'tight', y: 'loose', maxWidth: 232 });
    }
    return {};
  },
  texts: ({ title, message, actions }) => [title, message, ...actions.map(({ label }) => label)],
  textsBeforeChild: () => 1,
  controls: ({ actions }) => actions.map((action) => tapControl(action.label, action)),
});

const SHEET_WIDTH = 640;

export const bottomSheet = declareNode({
  props: {
    child: node,
    height: length,
    color: color.doc('Also squares the corners.'),
    dismissible,
    onDismiss: event.default('bottomSheetDismiss'),
  },
  layout(context) {
    const y = context.props.height === undefined ? 'loose' : 'tight';
    const maxWidth = Math.min(context.constraints.maxWidth, SHEET_WIDTH);
    context.place(context.child(), { x: 'loose', y, maxWidth });
    return { detail: { maxWidth: SHEET_WIDTH } };
  },
});

export const snackBarActions = (props: {
  onAction: string | undefined;
  payload: typeof payload.fallback;
}) => actionsFor(props.onAction, props.payload);

export const snackBar = declareNode({
  props: {
    message: text.default(''),
    actionLabel: text,
    durationMs: integer.default(4000),
    onAction: event,
    payload,
  },
  ignored: { onDismiss: 'A snackBar hides silently; use a timer.' },
  texts: ({ message, actionLabel }) => [message, actionLabel],
  controls: (props) =>
    props.actionLabel
      ? [{ kind: 'tap', name: props.actionLabel, actions: snackBarActions(props) }]
      : [],
});
