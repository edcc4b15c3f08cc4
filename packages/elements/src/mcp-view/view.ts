import { ChatSession, chatScope, createMemoryStore, messageOf } from '@fa-widget/core';
import { readPackage, runWidget, type RunningWidget } from '@fa-widget/runtime';
import { fromBase64, type ViewWidget, WIDGET_META } from '@fa-widget/runtime/mcp-protocol';
import { App, type McpUiToolResultNotification } from '@modelcontextprotocol/ext-apps';
import { FaWidget } from '../widget/widget.ts';
import { followHost } from './follow-host.ts';
import { hostBackends } from './host-backends.ts';
import { Messenger } from './messenger.ts';
import { NOTES, Notes } from './notes.ts';
import { type SavedState, StateKeeper } from './saved-state.ts';
import { extensionsOf, serverMethods } from './server-line.ts';

type ToolResult = McpUiToolResultNotification['params'];

const CHAT = 'mcp';
const CALL = 'call';

/** Shows one tool call's widget, from its placeholder until the host takes the frame away. */
export class McpView {
  readonly #app = new App(
    { name: 'fa-widget', version: '1' },
    { availableDisplayModes: ['inline', 'fullscreen'] },
  );
  readonly #drafts = new ChatSession();
  readonly #tile = new FaWidget();
  readonly #notes = new Notes();
  readonly #messenger = new Messenger(this.#app, this.#notes);
  #keeper: StateKeeper | undefined;
  #warmUp: RunningWidget | undefined;
  #hasEnded = false;

  async connect(): Promise<void> {
    const [app, tile] = [this.#app, this.#tile];
    Object.assign(tile, { loading: 'eager', session: this.#drafts, toolCallId: CALL });
    // At once, since a frame that grows late shoves the chat.
    this.#draft({});
    document.body.append(tile, this.#notes.element);

    app.addEventListener('toolinputpartial', (input) => this.#draft(input.arguments));
    app.addEventListener('toolinput', (input) => this.#draft(input.arguments));
    app.addEventListener('toolresult', (result) => void this.#show(result));
    app.addEventListener('toolcancelled', () => this.#hasEnded || this.#giveUp(NOTES.cancelled));
    app.onteardown = async () => {
      await tile.running?.read();
      await this.#keeper?.flush();
      return {};
    };
    const applyContext = followHost(app, tile);
    try {
      await app.connect();
    } catch (error) {
      return this.#giveUp(NOTES.noHost(messageOf(error)));
    }
    applyContext();
    // The engine is slow to start, so it does that while the model writes.
    if (!this.#hasEnded)
      this.#warmUp = runWidget({ source: "jsr.render({type:'text',data:''})", target: 'web' });
  }

  #draft(args: unknown): void {
    if (!this.#hasEnded) this.#drafts.streamToolCall(CALL, 'dynamic_message', args);
  }

  #giveUp(text: string): void {
    this.#hasEnded = true;
    this.#warmUp?.dispose();
    this.#tile.remove();
    this.#notes.show('end', { text });
  }

  /** The model has been told that the widget was presented. */
  #takeBack(text: string): void {
    this.#giveUp(text);
    void this.#messenger.addToContext(`The user does not see the widget. ${text}`);
  }

  async #show(result: ToolResult): Promise<void> {
    // A host may send the result again.
    if (this.#hasEnded) return;
    if (result.isError) return this.#giveUp(NOTES.refused);
    const widget = result._meta?.[WIDGET_META] as ViewWidget | undefined;
    if (!widget) return this.#takeBack(NOTES.notPassed);
    this.#draft(widget);
    this.#hasEnded = true;
    try {
      const keeper = (this.#keeper = new StateKeeper(this.#app, widget.key, this.#notes));
      await this.#start(widget, await keeper.load(), keeper);
    } catch (error) {
      this.#takeBack(NOTES.failed(messageOf(error)));
    }
  }

  async #start(widget: ViewWidget, saved: SavedState | undefined, keeper: StateKeeper) {
    const [app, tile, notes] = [this.#app, this.#tile, this.#notes];
    const { id, title, jsSource, initialState, heightHint, target, surface, files } = widget;
    const store = createMemoryStore();
    const scope = chatScope(CHAT, id);
    await store.seedStorage(scope, saved?.storage ?? initialState ?? {});
    await store.writeGrants(scope, saved?.grants ?? {});
    const session = new ChatSession({
      chatId: CHAT,
      store,
      extensions: extensionsOf(widget),
      backends: hostBackends(app, notes),
      // No view can know that it is the first, so each replays: nothing is emitted before a touch.
      records: [{ ...saved?.record, id, title, jsSource, heightHint, target }],
    });
    await session.ready;
    await keeper.follow(session, id);

    session.subscribe(() => {
      for (const message of session.takeMessages()) {
        // The message may well end this frame, as a host draws the chat anew.
        if (message.kind === 'event') void tile.running?.read().then(() => keeper.flush());
        void this.#messenger.send(message);
      }
    });

    const samples = !!app.getHostCapabilities()?.sampling;
    tile.addEventListener('fa-start', ({ detail: { widget: running } }) => {
      if (files) {
        const folder = Object.entries(files).map(
          ([path, text]) => [path, fromBase64(text)] as const,
        );
        running.setSource(readPackage(Object.fromEntries(folder)), { resumed: true });
      }
      void running.settled().then(() => this.#warmUp?.dispose());
    });
    tile.setAttribute('surface', surface);
    Object.assign(tile, {
      session,
      toolCallId: undefined,
      widgetId: id,
      permissions: widget.permissions,
      options: {
        grantable: [...widget.permissions, ...(samples ? ['llm'] : [])],
        mocks: serverMethods(app, widget, (name) => !(samples && /^llm\b/.test(name))),
      },
    });
  }
}
