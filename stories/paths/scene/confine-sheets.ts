// A modal dialog makes the whole page inert, the steps too. In Manual, the page that a dialog
// blocks is the user's screen alone. Autoplay keeps the browser's own modality.

const parentOf = (element: Element) =>
  element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;

/** `element` and its ancestors, across shadow roots. */
function lineOf(element?: Element): Element[] {
  return element ? [element, ...lineOf(parentOf(element))] : [];
}

function focusedElement(root: DocumentOrShadowRoot = document): Element | null {
  const focused = root.activeElement;
  return (focused?.shadowRoot && focusedElement(focused.shadowRoot)) ?? focused;
}

/** The dialogs that are open on one screen. */
class Sheets {
  readonly #screen: HTMLElement;
  readonly #open: HTMLDialogElement[] = [];
  #blocked: Element[] = [];

  constructor(screen: HTMLElement, signal: AbortSignal) {
    this.#screen = screen;
    for (const type of ['pointerdown', 'click']) {
      screen.addEventListener(type, this.#hitBackdrop, { capture: true, signal });
    }
  }

  show(dialog: HTMLDialogElement): void {
    const opener = focusedElement() as HTMLElement | null;
    this.#open.push(dialog);
    this.#blockTheRest();
    // A popover is in the top layer as a modal is, so no tile clips it.
    dialog.popover = 'manual';
    dialog.showPopover();
    dialog.open = true;
    const follow = () => {
      if (dialog.open && dialog.isConnected) {
        this.#place(dialog);
        return void requestAnimationFrame(follow);
      }
      dialog.popover = null;
      this.#open.splice(this.#open.indexOf(dialog), 1);
      this.#blockTheRest();
      if (document.activeElement === document.body) opener?.focus();
    };
    follow();
  }

  #place({ style }: HTMLDialogElement): void {
    const { top, right, bottom, left, width, height } = this.#screen.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    Object.assign(style, {
      inset: `${top}px ${clientWidth - right}px ${clientHeight - bottom}px ${left}px`,
      maxWidth: `${width}px`,
      maxHeight: `${height}px`,
      overflowY: 'auto',
    });
  }

  #blockTheRest(): void {
    for (const element of this.#blocked) element.removeAttribute('inert');
    const line = lineOf(this.#open.at(-1));
    this.#blocked = line
      .slice(0, line.indexOf(this.#screen))
      .flatMap((element) => [...(element.parentNode?.children ?? [])])
      .filter((element) => !line.includes(element) && !element.hasAttribute('inert'));
    for (const element of this.#blocked) element.setAttribute('inert', '');
    this.#screen.toggleAttribute('data-covered', this.#open.length > 0);
  }

  /** A press on a backdrop has the dialog as its target. */
  readonly #hitBackdrop = (event: Event) => {
    const dialog = this.#open.at(-1);
    if (!dialog?.open || event.composedPath().includes(dialog)) return;
    event.stopPropagation();
    dialog.dispatchEvent(new PointerEvent(event.type));
  };
}

const screens = new Map<Element, Sheets>();

const { showModal } = HTMLDialogElement.prototype;
HTMLDialogElement.prototype.showModal = function () {
  const [sheets] = lineOf(this).flatMap((element) => screens.get(element) ?? []);
  if (sheets) sheets.show(this);
  else showModal.call(this);
};

/** Keeps the modal dialogs of `screen` inside it, until the returned function is called. */
export function confineSheets(screen: HTMLElement): () => void {
  const listening = new AbortController();
  screens.set(screen, new Sheets(screen, listening.signal));
  return () => {
    listening.abort();
    screens.delete(screen);
  };
}
