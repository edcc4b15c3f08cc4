export interface Sleeper {
  readonly visible: boolean;
  /** When it last came into view, left it or was touched, as given by `nextMoment`. */
  readonly lastSeen: number;
  sleep(): void;
  wake(): void;
}

/** The widgets of this page that hold an engine. Browsers allow only so many WebAssembly memories. */
const live = new Set<Sleeper>();
const asleep = new Set<Sleeper>();
let moment = 0;

export function nextMoment(): number {
  return ++moment;
}

/** Makes room by putting to sleep those longest out of view, which may be `widget` itself. */
export function claimEngine(widget: Sleeper, limit: number): boolean {
  live.add(widget);
  if (live.size > limit) {
    const order = [...live].sort(
      (a, b) => Number(a.visible) - Number(b.visible) || a.lastSeen - b.lastSeen,
    );
    for (const sleeper of order.slice(0, live.size - limit)) {
      sleeper.sleep();
      asleep.add(sleeper);
    }
  }
  return live.has(widget);
}

export function releaseEngine(widget: Sleeper): void {
  live.delete(widget);
  asleep.delete(widget);
}

/** A widget that has left the view gives way to one that had to sleep although it is in view. */
export function offerEngine(widget: Sleeper): void {
  if (live.has(widget)) [...asleep].find(({ visible }) => visible)?.wake();
}
