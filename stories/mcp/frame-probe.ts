/** What can be seen of a view from outside its frame. */
export interface Seen {
  /** All its text, shadow roots included. */
  text: string;
  /** The centre of each visible control, by its name. */
  controls: Record<string, [number, number]>;
  height: number;
  origin: string;
  /** The tile's background. */
  surface?: string;
  /** Its widget's engine is a worker that has answered. */
  usesWorker: boolean;
  isWaiting: boolean;
  /** The width of each picture that has loaded. */
  pictures: number[];
}

/** Runs in the frame, which has no origin and so cannot be reached into. It must stand alone. */
function probe() {
  let usesWorker = false;
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', ({ data }) => (usesWorker ||= 'ready' in data));
    }
  };
  const all = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...all(each.shadowRoot)] : each,
    );
  const ownText = (element: Element) =>
    [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');

  function onMessage(event: MessageEvent<{ press?: string }>) {
    const [port] = event.ports;
    if (!port) return;
    event.stopImmediatePropagation();
    const shown = all(document.body).filter((each) => each.getClientRects().length > 0);
    const controls: Seen['controls'] = {};
    const named = new Map<string, HTMLElement>();
    for (const control of shown.filter((each) => each.matches('button, input'))) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.getAttribute('aria-label') ?? control.getAttribute('name');
      named.set(name ?? control.textContent.trim(), control as HTMLElement);
      controls[name ?? control.textContent.trim()] = [x + width / 2, y + height / 2];
    }
    const pressed = named.get(event.data.press!);
    pressed?.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, composed: true }));
    pressed?.click();
    const tile = shown.find((each) => each.matches('[part=tile]'));
    port.postMessage({
      text: shown.map(ownText).join(' '),
      controls,
      height: document.documentElement.getBoundingClientRect().height,
      origin,
      surface: tile && getComputedStyle(tile).backgroundColor,
      usesWorker,
      isWaiting: shown.some((each) => each.matches('[part=loading]')),
      pictures: shown.flatMap((each) =>
        each instanceof HTMLImageElement ? each.naturalWidth : [],
      ),
    } satisfies Seen);
  }
  addEventListener('message', onMessage);
}

export const withProbe = (html: string): string =>
  html.replace('<body>', () => `<body><script>(${probe.toString()})()</script>`);

/** Looks into the frame, after pressing the control named `press` if one is given. */
export function look(frame: HTMLIFrameElement, press?: string): Promise<Seen> {
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow!.postMessage({ press }, '*', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data as Seen)));
}
