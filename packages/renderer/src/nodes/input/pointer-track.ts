interface Point {
  x: number;
  y: number;
}

const VELOCITY_WINDOW_MS = 100;

/** One pointer's path, in the coordinates that an element had when the press began. */
export class PointerTrack {
  readonly origin: { x: number; y: number };
  point: { x: number; y: number };
  #previous: Point;
  #recent: (Point & { time: number })[] = [];
  readonly #toLocal: (event: PointerEvent) => Point;

  constructor(
    readonly element: HTMLElement,
    down: PointerEvent,
  ) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const zoomX = Math.round(width) / element.offsetWidth || 1;
    const zoomY = Math.round(height) / element.offsetHeight || 1;
    this.#toLocal = ({ clientX, clientY }) => ({
      x: (clientX - left) / zoomX,
      y: (clientY - top) / zoomY,
    });
    this.origin = this.#previous = this.point = this.#toLocal(down);
    this.#recent.push({ ...this.origin, time: down.timeStamp });
  }

  /** Whether the pointer did move. */
  moveTo(event: PointerEvent) {
    const point = this.#toLocal(event);
    if (point.x === this.point.x && point.y === this.point.y) return false;
    this.#previous = this.point;
    this.point = point;
    this.#recent = [...this.#within(event.timeStamp), { ...point, time: event.timeStamp }];
    return true;
  }

  sincePrevious() {
    return this.#since(this.#previous);
  }

  sinceOrigin() {
    return this.#since(this.origin);
  }

  /** In px/s; 0 if the pointer has come to rest. */
  velocityAt(time: number) {
    const [first, ...later] = this.#within(time);
    const last = later.at(-1);
    if (!first || !last || last.time === first.time) return { velocityX: 0, velocityY: 0 };
    const seconds = (last.time - first.time) / 1000;
    return { velocityX: (last.x - first.x) / seconds, velocityY: (last.y - first.y) / seconds };
  }

  #within(time: number) {
    return this.#recent.filter((sample) => time - sample.time <= VELOCITY_WINDOW_MS);
  }

  #since({ x, y }: Point) {
    return { ...this.point, dx: this.point.x - x, dy: this.point.y - y };
  }
}
