import {
  detects,
  gestureActions,
  type BoxOf,
  type Gesture,
  type GestureEvent,
  type WrittenObject,
} from '@fa-widget/tree';
import { boxOf } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { PointerTrack } from './pointer-track.ts';
import { TAPPABLE } from './tap-target.ts';

const LONG_PRESS_MS = 500;
const CONTESTED_TAP_DOWN_MS = 100;
const TAP_SLOP = 18;
const PAN_SLOP = { touch: 36, mouse: 2 };

const CANCELS = { tap: 'onTapCancel', pan: 'onPanCancel', longPress: 'onLongPressCancel' } as const;

const propsOf = (element: Element) => (boxOf(element) as BoxOf<'gestureDetector'>).props;

/** The innermost detector of each gesture under the pointer. */
function contestants(down: PointerEvent) {
  const target = down.target as Element;
  const detectors = down
    .composedPath()
    .filter((node) => node instanceof HTMLElement)
    .filter((element) => boxOf(element)?.type === 'gestureDetector');
  const found = new Map<Gesture, PointerTrack>();
  // These use drags themselves, and as the innermost they win.
  if (target.closest('input:is([type=range], [type=text], [type=password]), textarea'))
    return found;
  for (const gesture of ['tap', 'pan', 'longPress'] as const) {
    const element = detectors.find((detector) => detects(propsOf(detector), gesture));
    const lostToControl = gesture === 'tap' && element !== target.closest(TAPPABLE);
    if (element && !lostToControl) found.set(gesture, new PointerTrack(element, down));
  }
  return found;
}

/** Decides, for one press, which gesture it is. Each contestant either wins or is cancelled. */
class Arena {
  readonly #ended = new AbortController();
  readonly #timers: ReturnType<typeof setTimeout>[] = [];
  #winner: Gesture | undefined;
  #sentTapDown = false;
  #isSpent = false;
  readonly #members: Map<Gesture, PointerTrack>;
  readonly #down: PointerEvent;
  readonly #stage: Stage;

  constructor(members: Map<Gesture, PointerTrack>, down: PointerEvent, stage: Stage) {
    this.#members = members;
    this.#down = down;
    this.#stage = stage;
    // On the window, as a drag goes on outside the box.
    const options = { signal: this.#ended.signal, capture: true };
    const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === down.pointerId) handle(event);
    };
    addEventListener(
      'pointermove',
      own((event) => this.#move(event)),
      options,
    );
    addEventListener(
      'pointerup',
      own((event) => this.#end(event)),
      options,
    );
    addEventListener(
      'pointercancel',
      own((event) => this.#end(event)),
      options,
    );

    this.#isSpent = members.has('tap');
    const controlTaps = !members.has('tap') && (down.target as Element).closest(TAPPABLE);
    const isContested = members.size > 1 || Boolean(controlTaps);
    if (members.has('longPress')) this.#timers.push(setTimeout(() => this.#hold(), LONG_PRESS_MS));
    if (isContested) this.#timers.push(setTimeout(() => this.#tapDown(), CONTESTED_TAP_DOWN_MS));
    else if (members.has('pan')) this.#startPan();
    else this.#tapDown();
  }

  #send(gesture: Gesture, name: GestureEvent, fields?: (track: PointerTrack) => WrittenObject) {
    const track = this.#members.get(gesture);
    if (!track?.element.isConnected) return;
    this.#stage.send(gestureActions(propsOf(track.element), name, fields?.(track)));
  }

  #lose(gesture: Gesture) {
    if (gesture !== 'tap' || this.#sentTapDown) this.#send(gesture, CANCELS[gesture]);
    this.#members.delete(gesture);
  }

  #win(gesture: Gesture) {
    for (const other of this.#members.keys()) if (other !== gesture) this.#lose(other);
    this.#winner = gesture;
    this.#isSpent = true;
  }

  #tapDown() {
    if (this.#sentTapDown) return;
    this.#send('tap', 'onTapDown', (track) => track.origin);
    this.#sentTapDown = true;
  }

  #startPan() {
    this.#win('pan');
    this.#send('pan', 'onPanStart', (track) => track.point);
  }

  #hold() {
    if (!this.#members.has('longPress')) return;
    this.#win('longPress');
    this.#send('longPress', 'onLongPressStart', (track) => track.origin);
    this.#send('longPress', 'onLongPress');
  }

  #move(event: PointerEvent) {
    const moved = [...this.#members.values()].map((track) => track.moveTo(event));
    if (!moved.includes(true)) return;
    if (this.#winner === 'pan') {
      return this.#send('pan', 'onPanUpdate', (track) => track.sincePrevious());
    }
    if (this.#winner === 'longPress') {
      return this.#send('longPress', 'onLongPressMoveUpdate', (track) => track.sinceOrigin());
    }
    const { clientX, clientY, pointerType } = this.#down;
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    const panSlop = pointerType === 'mouse' ? PAN_SLOP.mouse : PAN_SLOP.touch;
    if (this.#members.has('pan') && distance > panSlop) return this.#startPan();
    if (distance <= TAP_SLOP) return;
    this.#lose('tap');
    this.#lose('longPress');
  }

  #end(event: PointerEvent) {
    this.#ended.abort();
    this.#timers.forEach(clearTimeout);
    const velocity = (track: PointerTrack) => track.velocityAt(event.timeStamp);
    if (this.#winner === 'pan') {
      this.#send('pan', 'onPanEnd', velocity);
    } else if (this.#winner === 'longPress') {
      this.#send('longPress', 'onLongPressEnd', velocity);
      this.#send('longPress', 'onLongPressUp');
    } else if (this.#members.has('tap') && event.type === 'pointerup') {
      this.#win('tap');
      this.#tapDown();
      this.#send('tap', 'onTapUp', (track) => track.point);
      this.#send('tap', 'onTap');
    } else {
      for (const gesture of this.#members.keys()) this.#lose(gesture);
    }
    if (this.#isSpent) swallowClick(this.#stage.host);
  }
}

/** The browser follows a release with a click, which must not count as a second gesture. */
function swallowClick(host: HTMLElement) {
  const done = new AbortController();
  const options = { signal: done.signal, capture: true };
  host.addEventListener('pointerdown', () => done.abort(), options);
  const swallow = (event: MouseEvent) => {
    done.abort();
    if (event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  host.addEventListener('click', swallow, options);
}

const entered = new WeakSet<Event>();

/** Opens the contest for a press. The press bubbles through each detector, but opens only one. */
export function openArena(down: PointerEvent, stage: Stage) {
  if (down.button !== 0 || entered.has(down)) return;
  entered.add(down);
  const members = contestants(down);
  if (members.size > 0) new Arena(members, down, stage);
}
