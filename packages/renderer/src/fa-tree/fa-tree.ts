import type { NodeCommand } from '@fa-widget/core';
import { isTarget, type Target } from '@fa-widget/core/target';
import {
  isFit,
  layOut,
  usableLocale,
  type Action,
  type Components,
  type Diagnostic,
  type Fit,
  type Layout,
  type SceneCommand,
} from '@fa-widget/tree';
import { html, nothing, LitElement, type CSSResult, type PropertyValues } from 'lit';
import { draw } from '../drawing/draw.ts';
import { drawingDone } from '../drawing/pending-work.ts';
import { useViews } from '../drawing/run-view.ts';
import type { Resources, Stage, TreeClock } from '../drawing/stage.ts';
import { views } from '../nodes/index.ts';
import { createReceivers, type Receivers } from '../nodes/command-receivers.ts';
import { TREE_STRINGS, type TreeStrings } from '../strings.ts';
import { tokensCss, type Look } from '../theme/baseline.ts';
import { isDarkTheme, type ThemeMap } from '../theme/theme.ts';
import { styles } from './fa-tree.styles.ts';
import { elementAt, highlight } from './highlight.ts';
import { nameNodes } from './name-nodes.ts';
import { findTooWide, measureOverflow } from './overflow.ts';
import { sizeObserver } from '../simulated-dom.ts';

useViews(views);

/** The properties that views know through the stage. */
const STAGED = ['resources', 'strings', 'target', 'locale', 'clock'] as const;

/**
 * Draws a widget's tree as Flutter does. It runs no code, and fills the box that it is given.
 *
 * @element fa-tree
 * @fires {CustomEvent<Action>} fa-action - The user operated a control.
 * @fires {CustomEvent<Diagnostic>} fa-diagnostic - A node could not be drawn as written.
 * @fires {CustomEvent<{url: string}>} fa-link - The user followed a link. Unless it is cancelled, a new tab opens.
 * @fires {CustomEvent<SceneTap>} fa-scene-tap - The user tapped a scene that `sceneCommand` built.
 * @cssprop --fa-font-family - The font of all text.
 * @cssprop --fa-primary - Material's primary colour. Each other colour role has a like property.
 */
export class FaTree extends LitElement {
  static override styles = styles;

  static override properties = {
    tree: { attribute: false, hasChanged: () => true },
    theme: { attribute: false },
    fit: {},
    target: {},
    locale: {},
    components: { attribute: false },
    clock: { attribute: false },
    look: { attribute: false },
    resources: { attribute: false },
    strings: { attribute: false },
  };

  /** The tree, as passed to `jsr.render`. Set it again after changing it in place. */
  tree: unknown;

  /** A `jsr.theme` map, which decides between the dark and the light look. */
  theme: ThemeMap | undefined;

  /**
   * The root's constraints: `tight` (an app's), `loose` (centred), `scroll` (a chat tile's) or
   * `scroll-tight` (a chat widget's, full screen).
   */
  fit: Fit = 'tight';

  /** `fa` draws what the Fa app does. `web` also draws the additions for a page. */
  target: Target = 'fa';

  /** The language of numbers and dates. Default: the document's, else `en`. */
  locale: string | undefined;
  /** Your own elements, by node type: the `components` of your extensions. */
  components: Components | undefined;

  /** What a picker takes for today and now. Default: the browser's clock. */
  clock: TreeClock | undefined;

  /** Values for `--fa-*` properties, in place of the Material baseline. */
  look: Look | undefined;

  /** What may be loaded. By default nothing remote is. */
  resources: Resources | undefined;

  /** Replacements for the words that the element adds. */
  strings: Partial<TreeStrings> | undefined;

  #layout: Layout | undefined;
  #stage!: Stage;
  #tokens = '';
  #receivers = createReceivers();
  #width: number | undefined;
  #resizes: ReturnType<typeof sizeObserver> | undefined;

  /** How far the content reaches past the edge at which its lines end. */
  measureOverflow() {
    return measureOverflow(this.#part('viewport'));
  }

  /** Measures the rows, and fires `fa-diagnostic` for those that are too wide. */
  checkWidths() {
    const isInChat = this.fit === 'scroll';
    for (const found of findTooWide(this.#part('viewport'), isInChat)) {
      this.#announce('fa-diagnostic', found);
    }
  }

  /** Marks the node at a diagnostic's path, or removes the mark. */
  highlight(path: string | undefined) {
    highlight(this.#part('overlay-layer'), path ? this.elementAt(path) : undefined);
  }

  /** The element that draws the node at a path such as `root.children[2]`. */
  elementAt(path: string) {
    return elementAt(this.renderRoot, path);
  }

  /** Applies a call of `jsr.scene3d`. */
  sceneCommand({ sceneId, command, args }: SceneCommand) {
    this.nodeCommand({ node: 'scene3d', nodeId: sceneId, command, args: [...args] });
  }

  /** Applies a command to a node. Its outcome is kept for a node of that id that comes later. */
  nodeCommand(command: NodeCommand) {
    if (!Object.hasOwn(this.#receivers, command.node)) return;
    const refusal = this.#receivers[command.node as keyof Receivers].apply(command);
    if (refusal) this.#announce('fa-diagnostic', refusal);
  }

  /** Forgets what every command has built, as when the widget starts again. */
  clearScenes() {
    for (const receiver of Object.values(this.#receivers)) receiver.clear();
  }

  /**
   * For when the tree's source has started again and knows nothing of what is typed. Each field whose
   * text is not the tree's sends its edit again or, with `afresh`, goes back to the tree's text.
   */
  restoreDrafts({ afresh = false } = {}) {
    if (!this.hasUpdated) return;
    this.performUpdate();
    for (const field of this.renderRoot.querySelectorAll('input, textarea')) {
      field.dispatchEvent(new CustomEvent('fa-restart', { detail: { afresh } }));
    }
  }

  override connectedCallback() {
    super.connectedCallback();
    if (this.hasUpdated) this.#watchWidth();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  protected override async getUpdateComplete() {
    const isSettled = await super.getUpdateComplete();
    await drawingDone();
    return isSettled;
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    const isDark = isDarkTheme(this.theme);
    if (!this.hasUpdated || changed.has('theme') || changed.has('look')) {
      this.#tokens = tokensCss(isDark, this.look);
    }
    if (this.#stage?.isDark !== isDark || STAGED.some((name) => changed.has(name))) {
      this.#stage = this.#createStage(isDark);
    }
    this.#layOut();
    if (this.#layout?.root.readsWidth && this.#width === undefined) {
      this.#width = this.clientWidth;
      this.#layOut();
    }
  }

  protected override update(changed: PropertyValues<this>) {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    const isUsable = focused?.isConnected && !focused.matches(':disabled');
    if (!focused || (this.shadowRoot?.activeElement ?? focused) !== focused) return;
    if (isUsable && this.shadowRoot?.activeElement) return;
    // A control that was moved lost the focus on its way. A keyboard user whose control has gone or is disabled
    // carries on from here, not from the top of the page.
    const next = isUsable ? (focused as HTMLElement) : this.#part('viewport');
    next.focus({ preventScroll: true });
  }

  protected override updated() {
    // Later, since overlays and views that load on demand are not in the DOM yet.
    void drawingDone().then(() => nameNodes(this.renderRoot, this.#layout?.root));
    this.#watchWidth();
  }

  get #locale() {
    return this.locale || document.documentElement.lang || undefined;
  }

  #layOut() {
    const options = {
      fit: isFit(this.fit) ? this.fit : undefined,
      target: isTarget(this.target) ? this.target : undefined,
      locale: this.#locale,
      components: this.components ?? undefined,
      width: this.#width,
    };
    this.#layout = this.tree == null ? undefined : layOut(this.tree, options, this.#layout);
  }

  /** The width is looked at only while a node chooses by it. */
  #watchWidth() {
    if (!this.#layout?.root.readsWidth || !this.isConnected) {
      this.#resizes?.disconnect();
      this.#width = undefined;
      return;
    }
    this.#resizes ??= sizeObserver(() => {
      if (this.clientWidth === this.#width) return;
      this.#width = this.clientWidth;
      this.requestUpdate();
    });
    this.#resizes.observe(this);
  }

  #part(name: string) {
    return this.renderRoot.querySelector<HTMLElement>(`.stage > .${name}`)!;
  }

  #announce(type: string, detail: Action | Diagnostic) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #adopt({ styleSheet }: CSSResult) {
    const root = this.renderRoot as ShadowRoot;
    if (!styleSheet || root.adoptedStyleSheets.includes(styleSheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
  }

  #createStage(isDark: boolean): Stage {
    return {
      host: this,
      receivers: this.#receivers,
      isDark,
      target: this.target === 'web' ? 'web' : 'fa',
      locale: this.#locale && usableLocale(this.#locale),
      clock: this.clock ?? Date,
      strings: { ...TREE_STRINGS, ...this.strings },
      resources: this.resources ?? {},
      // A copy, so that no listener can change the tree's own payload.
      send: (actions) =>
        actions.forEach((action) => this.#announce('fa-action', structuredClone(action))),
      report: ({ path }, problem) => this.#announce('fa-diagnostic', { ...problem, path }),
      adopt: (sheet) => this.#adopt(sheet),
      overlayLayer: () => this.#part('overlay-layer'),
      viewport: () => this.#part('viewport'),
    };
  }

  protected override render() {
    const scrolls = this.#layout?.root.y === 'free';
    const classes = `stage on-${this.#stage.target}${scrolls ? '' : ' bounded'}`;
    // Overlays and the scrollbar are outside the root, and follow it too.
    const direction = this.#layout?.root.common.textDirection;
    return html`<div class=${classes} dir=${direction ?? nothing} .style=${this.#tokens}>
      <div class="viewport box ${scrolls ? 'scrolls' : ''}" tabindex=${scrolls ? 0 : -1}>
        ${draw(this.#layout?.root, this.#stage)}
      </div>
      <div class="overlay-layer"></div>
    </div>`;
  }
}
