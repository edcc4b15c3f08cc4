import { type ChatWidget, tileHeight } from '@fa-widget/core';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { booleanAttribute } from '../internal/boolean-attribute.ts';
import type { AppLibrary, AppSaver } from './app-saver.ts';
import type { TreeView } from './tree-view.ts';
import { WidgetStarter } from './widget-starter.ts';
import type { widgetKit } from './widget.kit.ts';

/**
 * Runs one widget in the sandbox and shows it as a chat tile, an app or a launcher tile. Give it `source`,
 * `files`, or a `session` and a `widgetId` or `toolCallId`.
 *
 * @tagname fa-widget
 *
 * @fires {FaMessageEvent} fa-message - The widget sent `[widget <title>] …`, which is in `detail.text`, beside `kind`, `widgetId`, `event` and `payload`.
 * @fires {FaErrorEvent} fa-error - Something went wrong: `detail` has `code`, `message`, `kind`, `widgetId` and any `line`.
 * @fires {FaDiagnosticEvent} fa-diagnostic - Advice for the widget's author: `detail` has `code`, `message`, `fix` and any `path`.
 * @fires {FaStartEvent} fa-start - The widget was started: `detail.widget` is the running widget.
 * @fires {FaCloseEvent} fa-close - An app did not consume a back action, and should be closed.
 * @fires {FaOpenEvent} fa-open - The user tapped a launcher tile that is not interactive, and its app should be opened.
 *
 * @slot icon - Replaces the spark before the heading.
 * @slot actions - Your own buttons in the header.
 * @slot loading - Replaces the spinner.
 *
 * @csspart tile - The frame around everything.
 * @csspart header - The bar above the widget.
 * @csspart heading - The title.
 * @csspart live - The dot that shows while the widget runs.
 * @csspart icon-button - Each button with only an icon.
 * @csspart full-screen-button - The one that opens the full screen.
 * @csspart button - Each text button.
 * @csspart body - The widget's box.
 * @csspart tree - The `<fa-tree>` in it.
 * @csspart loading - What fills the box until the first render.
 * @csspart error - The error tile.
 * @csspart strip - Each note below the box.
 * @csspart overflow-strip - The note that the widget is too wide.
 * @csspart error-strip - The note about an error that the widget outlived.
 * @csspart save-strip - The note of how "Save as app" ended.
 * @csspart full-screen - The full-screen dialog.
 * @csspart dialog - The permissions sheet.
 * @csspart dialog-heading - Its heading.
 * @csspart dialog-content - Its switches.
 * @csspart dialog-actions - Its row of buttons.
 *
 * @cssprop --fa-font-family - The font of the tile and of the widget.
 * @cssprop --fa-primary - The main colour of the tile and of the widget's controls.
 * @cssprop --fa-ui-surface - The tile's background.
 * @cssprop --fa-ui-border - The tile's border.
 * @cssprop --fa-ui-text - The header's text.
 * @cssprop --fa-ui-live - The live dot.
 * @cssprop [--fa-ui-tile-max-height=1600px] - How high a tile of the `web` target grows before it scrolls.
 * @cssprop [--fa-ui-radius=14px] - The tile's corners; those of its buttons follow.
 */
export class FaWidget extends WidgetStarter {
  static override properties: PropertyDeclarations = {
    heightHint: { attribute: 'height-hint', type: Number },
    collapsed: { type: Boolean, converter: booleanAttribute, reflect: true },
    fullScreen: {
      attribute: 'full-screen',
      type: Boolean,
      converter: booleanAttribute,
      reflect: true,
    },
    diagnostics: { type: Boolean, converter: booleanAttribute },
    apps: { attribute: false },
  };

  /** The height of the widget's box, held between 120 and 560 pixels. On `web` a chat tile then follows its content. Default: 320. */
  declare heightHint?: number;
  /** Whether a chat tile shows only its header. The widget keeps running. */
  collapsed?: boolean = false;
  /** Whether a chat widget fills the window. It is the same running widget. */
  fullScreen?: boolean = false;
  /** Checks each tree for mistakes, and reports them as `fa-diagnostic`. For development. */
  diagnostics?: boolean = false;
  /** Where you keep the user's apps. With it, a session's widget offers "Save as app". */
  declare apps?: AppLibrary;

  #madeSaver?: AppSaver;
  readonly #internals = this.attachInternals();
  #editingPermissions = false;
  #placedView?: TreeView;
  #restoredFold = false;

  /** Opens the permissions sheet. An app whose manifest hides the header has no button for it. */
  showPermissions(): void {
    this.#editPermissions(true);
  }

  /** Offers an app a back action. `fa-close` follows unless its `jsr.onBack` consumes it. */
  back(): void {
    if (this.run?.summary.live) this.running?.back();
    else this.emit('fa-close', null);
  }

  get #kit() {
    return this.kit as typeof widgetKit;
  }

  get #saver(): AppSaver {
    return (this.#madeSaver ??= new this.#kit.AppSaver({
      changed: () => this.requestUpdate(),
      failed: (message, widgetId) =>
        this.emit('fa-error', { code: 'app-not-saved', message, kind: 'error', widgetId }),
    }));
  }

  get #surface() {
    const { SURFACES, resolveSurface } = this.#kit;
    return SURFACES[resolveSurface(this.surface, this.app?.hasManifest)];
  }

  get #height(): number {
    return tileHeight(this.heightHint ?? (this.record ?? this.draft)?.heightHint);
  }

  get #name(): string {
    const title = this.heading || (this.record ?? this.draft)?.title || this.app?.manifest.name;
    return title ? (this.session?.secrets.redact(title) ?? title) : this.text.untitledWidget;
  }

  #editPermissions(editing: boolean): void {
    this.#editingPermissions = editing;
    this.requestUpdate();
  }

  #toggle(): void {
    this.collapsed = !this.collapsed;
    if (this.record) this.session?.setCollapsed(this.record.id, this.collapsed);
  }

  protected override restore({ collapsed }: ChatWidget): void {
    // The element may be reused for another widget, which must not inherit the fold.
    if (collapsed || this.#restoredFold) this.collapsed = !!collapsed;
    this.#restoredFold = !!collapsed;
  }

  protected override shows(inView: boolean): boolean {
    return !!this.fullScreen || this.#editingPermissions || (inView && !this.collapsed);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.kit) return;
    const view = this.run?.view;
    view?.setFullScreen(!!this.fullScreen);
    view?.setDiagnosing(!!this.diagnostics);
    if (view) view.element.strings = this.text.tree;
    if (view) view.keptHeight = this.#height;
    const { launcher, fillHeight } = this.#surface;
    const app = fillHeight !== undefined && !launcher;
    for (const [state, holds] of Object.entries({ app, launcher }))
      this.#internals.states?.[holds ? 'add' : 'delete'](state);
  }

  protected override updated(): void {
    const view = this.run?.view;
    view?.checkOverflow();
    if (!view || view === this.#placedView) return;
    this.#placedView = view;
    const { session, record } = this;
    if (session && record) {
      const save = (height: number) => session.setLastHeight(record.id, height);
      view.heightSaver = new this.#kit.HeightSaver(record.replayed, save);
    }
    // Now, and not at the next frame: many widgets ask for their size before they first render.
    view.reportSize();
    if (
      this.#surface.navigable &&
      document.hasFocus() &&
      document.activeElement === document.body
    ) {
      view.element.focus({ preventScroll: true, focusVisible: false });
    }
  }

  #saveAsApp() {
    const { apps, record, session, text } = this;
    if (!apps || !record) return undefined;
    return {
      button: this.#saver.button(session!, record.id, apps, text),
      note: this.#saver.note(record.id, text),
    };
  }

  protected override renderContent(): unknown {
    if (!this.hasWidget && !this.draft) return nothing;
    if (!this.kit) return this.renderWithoutKit();
    const { text, running } = this;
    const frame = this.#kit.tileFrame({
      element: this,
      text,
      name: this.#name,
      height: this.#height,
      savedHeight: this.record?.lastHeight,
      surface: this.#surface,
      run: this.run,
      app: this.app,
      isDraft: !!this.draft,
      saveAsApp: this.#saveAsApp(),
      toggle: () => this.#toggle(),
      openApp: () => this.emit('fa-open', null),
    });
    return html`
      ${frame}
      ${
        this.#editingPermissions && running
          ? this.#kit.permissionsSheet(running, this.#name, text, () =>
              this.#editPermissions(false),
            )
          : nothing
      }
    `;
  }
}
