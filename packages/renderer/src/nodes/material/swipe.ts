import { css } from 'lit';
import { PointerTrack } from '../input/pointer-track.ts';

const SLOP = 18;
const FLING_PX_PER_S = 365;

/** These use drags themselves. */
const DRAGGABLE = '.drags, input, textarea, select';

interface Swipe {
  axis: 'x' | 'y';
  /** By default the listening element's `--_swipe` follows the pointer. */
  move?: (distance: number) => void;
  /** The way that the pointer was flung, or went more than half of `length`; else 0. */
  end?: (direction: number) => void;
  length?: number;
}

const claimed = new WeakSet<Event>();

/** Follows a press, should it become a drag along the axis. The innermost listener wins. */
export function followSwipe(down: PointerEvent, { axis, move, end, length }: Swipe) {
  if (down.button !== 0 || (down.target as Element).closest(DRAGGABLE)) return;
  const element = down.currentTarget as HTMLElement;
  const track = new PointerTrack(element, down);
  const ended = new AbortController();
  const travelled = () => track.point[axis] - track.origin[axis];
  let isSwiping = false;

  function onMove(event: PointerEvent) {
    track.moveTo(event);
    if (!isSwiping) {
      const { dx, dy } = track.sinceOrigin();
      if (Math.hypot(dx, dy) <= SLOP) return;
      const isAlong = Math.abs(dx) > Math.abs(dy) === (axis === 'x');
      if (!isAlong || claimed.has(down) || !element.isConnected) return ended.abort();
      claimed.add(down);
      isSwiping = true;
      // The click that follows then misses the control on which the drag began.
      element.setPointerCapture(down.pointerId);
      element.toggleAttribute('data-swiping', true);
    }
    if (move) move(travelled());
    else element.style.setProperty('--_swipe', `${travelled()}px`);
  }

  function onEnd(event: PointerEvent) {
    ended.abort();
    if (!isSwiping) return;
    element.removeAttribute('data-swiping');
    element.style.removeProperty('--_swipe');
    if (event.type === 'pointercancel') return;
    const speed = track.velocityAt(event.timeStamp)[axis === 'x' ? 'velocityX' : 'velocityY'];
    const whole = length ?? (axis === 'x' ? element.offsetWidth : element.offsetHeight);
    const isFar = Math.abs(travelled()) > whole / 2;
    end?.(Math.abs(speed) > FLING_PX_PER_S ? Math.sign(speed) : isFar ? Math.sign(travelled()) : 0);
  }

  const handlers = { pointermove: onMove, pointerup: onEnd, pointercancel: onEnd };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handlers[type](event), {
      signal: ended.signal,
      capture: true,
    });
  }
}

/** A scroller would take a sideways touch for itself, whatever its ancestors allow. */
export const sidewaysSwipeStyles = css`
  .swipes-sideways {
    --_swipe: 0px;
  }
  :where(.swipes-sideways, .swipes-sideways .scrolls) {
    touch-action: pan-y pinch-zoom;
  }
`;
