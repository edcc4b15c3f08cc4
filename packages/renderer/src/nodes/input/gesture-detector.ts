import { actionsFor, detects, gestureActions, wholeTap, type PropsOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { openArena } from './gesture-arena.ts';
import {
  areaSemantics,
  forgetPointerFocus,
  isActivationKey,
  isOwnKey,
  isOwnTap,
  notePointerFocus,
} from './tap-target.ts';

type Props = PropsOf<'gestureDetector'>;

const KEY_DRAG_PX = 16;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-KEY_DRAG_PX, 0],
  ArrowRight: [KEY_DRAG_PX, 0],
  ArrowUp: [0, -KEY_DRAG_PX],
  ArrowDown: [0, KEY_DRAG_PX],
};
const AT_REST = { velocityX: 0, velocityY: 0 };

function centreOf({ currentTarget }: Event) {
  const { offsetWidth, offsetHeight } = currentTarget as HTMLElement;
  return { x: offsetWidth / 2, y: offsetHeight / 2 };
}

/** Enter or Space taps, with Shift it holds, and an arrow drags a step. All start in the centre. */
function keyActions(event: KeyboardEvent, props: Props) {
  const from = centreOf(event);
  const arrow = ARROWS[event.key];
  if (arrow) {
    const [dx, dy] = arrow;
    return [
      ...gestureActions(props, 'onPanStart', from),
      ...gestureActions(props, 'onPanUpdate', { x: from.x + dx, y: from.y + dy, dx, dy }),
      ...gestureActions(props, 'onPanEnd', AT_REST),
    ];
  }
  if (!isActivationKey(event)) return [];
  if (detects(props, 'tap') && !event.shiftKey) return wholeTap(props, from);
  return [
    ...gestureActions(props, 'onLongPressStart', from),
    ...gestureActions(props, 'onLongPress'),
    ...gestureActions(props, 'onLongPressEnd', AT_REST),
    ...gestureActions(props, 'onLongPressUp'),
  ];
}

export const gestureDetector: View<'gestureDetector'> = (box, stage) => {
  const { props } = box;
  const taps = detects(props, 'tap');
  const drags = detects(props, 'pan') || props.onLongPressMoveUpdate !== undefined;
  const isOperable = taps || drags || detects(props, 'longPress');
  const semantics = isOperable ? areaSemantics(box, stage) : undefined;

  const onPress = (event: PointerEvent) => {
    notePointerFocus(event);
    openArena(event, stage);
  };
  // Only a click that no pointer made gets here: that of a screen reader, say.
  const onClick = (event: Event) => isOwnTap(event) && stage.send(wholeTap(props, centreOf(event)));
  const onKey = (event: KeyboardEvent) => {
    const actions = isOwnKey(event) ? keyActions(event, props) : [];
    if (actions.length > 0) event.preventDefault();
    stage.send(actions);
  };
  const onWheel = (event: WheelEvent) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    stage.send(actionsFor(props.onScroll, { dx: event.deltaX, dy: event.deltaY }));
  };
  return html`<div
    ${frame(box, `box${taps ? ' taps' : ''}${drags ? ' drags' : ''}`)}
    role=${semantics ? (taps ? semantics.role : 'group') : nothing}
    aria-label=${semantics?.label ?? nothing}
    tabindex=${semantics ? 0 : nothing}
    @pointerdown=${onPress}
    @click=${onClick}
    @keydown=${onKey}
    @blur=${forgetPointerFocus}
    @wheel=${props.onScroll === undefined ? nothing : onWheel}
  >
    ${drawSlot(box, stage)}
  </div>`;
};

export const gestureDetectorStyles = css`
  .drags {
    touch-action: none;
  }
`;
