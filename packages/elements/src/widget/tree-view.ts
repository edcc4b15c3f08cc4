import { isVisible, sizeObserver } from '@fa-widget/renderer/simulated-dom';
import { FaTree } from '@fa-widget/renderer';
import { faLook } from '@fa-widget/renderer/fa-look';
import type { RunningWidget } from '@fa-widget/runtime';
import { getsKeys, SURFACES } from '@fa-widget/runtime/setup';
import { sealed } from '@fa-widget/tree';
import { onAbort } from '../internal/attachment.ts';
import type { HeightSaver } from './height-saver.ts';
import { containTyping, toWidgetKey } from './key-event.ts';
import type { treeChecker } from './tree-checker.ts';

/** Measuring forces a layout, so a widget that renders on every frame is measured only this often. */
const OVERFLOW_CHECK_MS = 250;

/** A screen reader clicks without pressing, and dictation types without keys. */
const TOUCHES = ['pointerdown', 'click', 'keydown', 'input'];
const SCROLLING_KEYS = /^(Arrow|Page|Home|End| $)/;

/** The `<fa-tree>` of one running widget: trees go down to it, and the user's input comes back. */
export class TreeView {
  readonly element = new FaTree();
  /** The height that the tile keeps while the widget loads. */
  keptHeight = 0;
  /** The height that the box last took from the tree. */
  contentHeight?: number;
  heightSaver?: HeightSaver;
  readonly #widget: RunningWidget;
  #overflowCheck?: ReturnType<typeof setTimeout>;
  #checker?: Promise<ReturnType<typeof treeChecker>>;
  #starting = true;

  constructor(widget: RunningWidget, signal: AbortSignal) {
    this.#widget = widget;
    const { element } = this;
    element.setAttribute('part', 'tree');
    element.setAttribute('target', widget.target);
    element.locale = widget.locale;
    element.clock = widget.clock;
    element.components = widget.extensions?.components;
    this.setFullScreen(false);
    this.#forwardInput();
    if (getsKeys(widget)) this.#forwardKeys();
    containTyping(element, () => widget.takesKeys);

    const resizes = sizeObserver(() => this.reportSize());
    resizes.observe(element);
    onAbort(
      signal,
      widget.on('change', () => this.#draw()),
      widget.on('restart', (restart) => element.restoreDrafts(restart)),
      widget.on('nodeCommand', (command) => element.nodeCommand(command)),
      () => resizes.disconnect(),
      () => this.heightSaver?.stop(),
      () => clearTimeout(this.#overflowCheck),
    );
    this.#draw();
  }

  /** Whether the box takes its height from the tree, as a chat tile does on the `web` target. */
  get followsContent(): boolean {
    return this.#widget.target === 'web' && this.element.fit === 'scroll';
  }

  setFullScreen(fullScreen: boolean): void {
    const { fit, fullScreenFit } = SURFACES[this.#widget.surface];
    this.element.fit = fullScreen ? fullScreenFit : fit;
  }

  /** The checks are downloaded only when they are first asked for. */
  setDiagnosing(on: boolean): void {
    if (on === !!this.#checker) return;
    this.#checker = on
      ? import('./tree-checker.ts').then((module) => module.treeChecker(this.#widget))
      : undefined;
    this.#diagnose();
  }

  reportSize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    if (this.followsContent && this.element.tree !== undefined) {
      this.contentHeight = height;
      this.heightSaver?.follow(height);
    }
    // Told of a height that it sets itself, a widget that fills its viewport would grow without end.
    this.#widget.setViewport({ width, height: this.followsContent ? this.keptHeight : height });
    this.checkOverflow();
  }

  checkOverflow(): void {
    this.#overflowCheck ??= setTimeout(() => {
      this.#overflowCheck = undefined;
      const { element } = this;
      if (element.tree === undefined || !isVisible(element, { contentVisibilityAuto: true }))
        return;
      element.checkWidths();
      if (!SURFACES[this.#widget.surface].hasAgent || this.#widget.state.overflowed) return;
      this.#widget.reportOverflow(element.measureOverflow());
    }, OVERFLOW_CHECK_MS);
  }

  /** The keyboard reaches the controls of a launcher tile that only opens its app. */
  get #takesInput(): boolean {
    return this.#widget.tile?.interactive !== false;
  }

  get #wantsKeys(): boolean {
    return this.#widget.takesKeys || SURFACES[this.#widget.surface].navigable;
  }

  #diagnose(): void {
    const { element } = this;
    const { tree } = element;
    if (tree != null)
      void this.#checker?.then((check) => check(tree, element.clientWidth || undefined));
  }

  #draw(): void {
    const { element } = this;
    const { state, resources } = this.#widget;
    const starting = state.status === 'starting';
    if (starting && !this.#starting) element.clearScenes();
    this.#starting = starting;
    // A failed widget's tree goes, and its maps, scenes and clips with it.
    const tree = state.status === 'failed' ? undefined : state.tree;
    if (element.theme !== state.theme) element.look = faLook(state.theme);
    element.theme = state.theme;
    element.resources = resources;
    // A tile that has no use for keys is no stop for the Tab key.
    if (this.#wantsKeys) element.tabIndex = 0;
    else element.removeAttribute('tabindex');
    if (element.tree === tree) return;
    element.tree = sealed(tree);
    this.#diagnose();
    this.checkOverflow();
  }

  #forwardInput(): void {
    const widget = this.#widget;
    const { element } = this;
    const touch = () => {
      widget.touch();
      this.heightSaver?.touch();
    };
    for (const type of TOUCHES) {
      element.addEventListener(type, touch, { capture: true, passive: true });
    }
    // What a user types into a widget is the widget's business, so these stop here.
    element.addEventListener('fa-action', (event) => {
      event.stopPropagation();
      if (this.#takesInput) widget.dispatch(event.detail.actionId, event.detail.payload);
    });
    element.addEventListener('fa-scene-tap', (event) => {
      event.stopPropagation();
      const { sceneId, ...hit } = event.detail;
      widget.sceneTap(sceneId, hit);
    });
    element.addEventListener('fa-link', (event) => {
      event.stopPropagation();
      event.preventDefault();
      if (this.#takesInput) widget.openLink(event.detail.url);
    });
    element.addEventListener('fa-diagnostic', (event) => {
      // The widget's log masks it, and passes it on once.
      event.stopPropagation();
      widget.reportDiagnostic(event.detail);
    });
  }

  #forwardKeys(): void {
    const { element } = this;
    const forward = (event: KeyboardEvent) => {
      const key = toWidgetKey(event);
      if (!key) return;
      this.#widget.key(key);
      // Tab, shortcuts and the keys of a focused control keep their meaning.
      const onSurface = event.composedPath()[0] === element;
      if (onSurface && !event.altKey && !event.metaKey && SCROLLING_KEYS.test(event.key)) {
        event.preventDefault();
      }
    };
    element.addEventListener('keydown', forward);
    element.addEventListener('keyup', forward);
  }
}
