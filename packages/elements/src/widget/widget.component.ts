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

  get #fills(): boolean {
    return this.#surface.fillHeight !== undefined;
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
    const { launcher } = this.#surface;
    for (const [state, holds] of Object.entries({ app: this.#fills && !launcher, launcher }))
      this.#internals.states?.[holds ? 'add' : 'delete'](state);
  }

  protected override updated(): void {
    const view = this.run?.view;
    view?.checkOverflow();
    if (!view || view === this.#placedView) return;
    this.#placedView = view;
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

  #renderTitle() {
    return html`
      <span class="heading" part="heading" dir="auto">${this.#name}</span>
      ${
        this.run?.summary.live
          ? html`<span class="live" part="live" title=${this.text.live} aria-hidden="true"></span>`
          : nothing
      }
    `;
  }

  #renderPermissionsButton() {
    if (this.options?.grantable?.length === 0) return nothing;
    return this.#kit.iconButton('shield', this.text.permissions, () => this.showPermissions());
  }

  #renderTileHeader() {
    const { text, session, record, apps } = this;
    if (this.draft) {
      return html`<div class="header" part="header">
        <div class="title">
          <slot name="icon">${this.#kit.icon('spark')}</slot>${this.#renderTitle()}
        </div>
      </div>`;
    }
    const failed = !!this.run?.summary.failure;
    return html`<div class="header" part="header">
      <button
        type="button"
        class="title"
        aria-expanded=${!this.collapsed}
        @click=${() => this.#toggle()}
      >
        <slot name="icon">${this.#kit.icon('spark')}</slot
        >${this.#renderTitle()}${this.#kit.icon('chevron')}
      </button>
      <slot name="actions"></slot>
      ${apps && record ? this.#saver.button(session!, record.id, apps, text) : nothing}
      ${this.#renderPermissionsButton()}
      <button
        type="button"
        class="icon-button"
        part="icon-button full-screen-button"
        aria-label=${text.openFullScreen}
        aria-disabled=${failed}
        title=${failed ? text.cannotOpen : text.openFullScreen}
        @click=${() => (this.fullScreen = !failed)}
      >
        ${this.#kit.icon('grow')}
      </button>
    </div>`;
  }

  #renderAppHeader() {
    if (this.app?.manifest.chrome === 'full') return nothing;
    return html`<div class="header" part="header">
      ${this.#kit.iconButton('back', this.text.back, () => this.back())}
      <div class="title">${this.#renderTitle()}</div>
      <slot name="actions"></slot>
      ${this.#renderPermissionsButton()}
    </div>`;
  }

  #renderFullScreen(body: unknown) {
    const leave = () => (this.fullScreen = false);
    return html`<dialog
      class="full-screen"
      part="full-screen"
      aria-label=${this.#name}
      ${this.#kit.modal(leave)}
    >
      <div class="header" part="header">
        <div class="title">${this.#kit.icon('spark')}${this.#renderTitle()}</div>
        ${this.#renderPermissionsButton()}
        ${this.#kit.iconButton('shrink', this.text.exitFullScreen, leave)}
      </div>
      ${body}
    </dialog>`;
  }

  #renderLauncher(body: unknown) {
    const name = this.#name;
    const tile = this.app?.manifest.tile;
    const open = (event: Event) => {
      const onNote = (event.target as Element).closest('.strip');
      if (!onNote) this.emit('fa-open', null);
    };
    const opens = !tile?.interactive && !this.run?.summary.failure;
    const opener = opens ? { label: this.text.openApp(name), open } : undefined;
    return this.#kit.launcherTile({ name, tile, opener }, body);
  }

  #renderWithHeader(body: unknown) {
    return html`<div
      class="tile ${this.#fills ? 'app' : ''} ${this.collapsed ? 'collapsed' : ''}"
      part="tile"
      role="group"
      aria-label=${this.#name}
    >
      ${this.#surface.navigable ? this.#renderAppHeader() : this.#renderTileHeader()} ${body}
      ${this.apps && this.record ? this.#saver.note(this.record.id, this.text) : nothing}
    </div>`;
  }

  protected override renderContent(): unknown {
    if (!this.hasWidget && !this.draft) return nothing;
    if (!this.kit) return this.renderWithoutKit();
    const { text, running } = this;
    const height = this.#height;
    const body = this.#kit.tileBody(this.run, text, height);
    // The tile keeps its height meanwhile, so that the chat behind does not move.
    const gap = html`<div
      class="body"
      .style=${`--_height:${this.run?.view?.contentHeight ?? height}px`}
    ></div>`;
    const inPlace = this.fullScreen ? gap : body;
    return html`
      ${this.#surface.launcher ? this.#renderLauncher(inPlace) : this.#renderWithHeader(inPlace)}
      ${this.fullScreen ? this.#renderFullScreen(body) : nothing}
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
