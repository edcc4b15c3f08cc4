import {
  AppBridge,
  type McpUiHostCapabilities,
  type McpUiHostContext,
  PostMessageTransport,
} from '@modelcontextprotocol/ext-apps/app-bridge';

type ToolResult = Parameters<AppBridge['sendToolResult']>[0];

const DEFAULT_POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

/** The specification's default, and one that also allows a worker with WebAssembly. */
const POLICIES = {
  default: DEFAULT_POLICY,
  lax: `${DEFAULT_POLICY.replace("'unsafe-inline'", "$& 'wasm-unsafe-eval'")}; worker-src blob:`,
};

const CAPABILITIES = {
  message: { text: {} },
  updateModelContext: { text: {} },
  viewState: { maxBytes: 65_536 },
  serverTools: {},
  openLinks: {},
  downloadFile: {},
  sampling: {},
} satisfies McpUiHostCapabilities;

export type Capability = keyof typeof CAPABILITIES | 'fullscreen';

export interface McpHostOptions {
  /** The view, as its resource has it. */
  html: string;
  callTool(params: { name: string; arguments?: Record<string, unknown> }): Promise<ToolResult>;
  policy?: keyof typeof POLICIES;
  lacks?: readonly Capability[];
  /** Replaces any of the capabilities. */
  capabilities?: McpUiHostCapabilities;
  context?: McpUiHostContext;
  /** Hears each request of the view, with its text. */
  onRequest?(kind: Capability, text: string): void;
}

const textOf = (blocks: object[] = []) =>
  blocks.map((block) => ('text' in block ? String(block.text) : '')).join('\n');

/** An MCP Apps host on the official bridge, whose frame has no origin. */
export class McpHost {
  readonly element = document.createElement('div');
  /** Of the frame that is open. */
  bridge!: AppBridge;
  frame: HTMLIFrameElement | undefined;
  readonly #options: McpHostOptions;
  #context: McpUiHostContext;
  #viewState: Record<string, unknown> | null = null;

  constructor(options: McpHostOptions) {
    this.#options = options;
    const canFill = !options.lacks?.includes('fullscreen');
    this.#context = {
      displayMode: 'inline',
      availableDisplayModes: canFill ? ['inline', 'fullscreen'] : ['inline'],
      ...options.context,
    };
  }

  /** Mounts the view anew, as when a chat is opened, and resolves once it is listening. */
  async open(): Promise<void> {
    await this.close();
    const { html, policy = 'default', lacks = [], capabilities } = this.#options;
    const offered = Object.entries({ ...CAPABILITIES, ...capabilities }).filter(
      ([name]) => !lacks.includes(name as Capability),
    );
    const viewState = lacks.includes('viewState') ? undefined : this.#viewState;
    const bridge = (this.bridge = new AppBridge(
      null,
      { name: 'fa-widget preview', version: '1' },
      Object.fromEntries(offered),
      { hostContext: { ...this.#context, viewState } },
    ));
    const frame = (this.frame = document.createElement('iframe'));
    frame.title = 'MCP view';
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.cssText = 'display: block; width: 100%; height: 0; border: 0';
    this.setContext({});
    this.element.append(frame);
    this.#serve(bridge, frame);

    const listening = new Promise((resolve) => bridge.addEventListener('initialized', resolve));
    await bridge.connect(new PostMessageTransport(frame.contentWindow!, frame.contentWindow!));
    const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICIES[policy]}">`;
    frame.srcdoc = html.replace('<head>', `<head>${meta}`);
    await listening;
  }

  async close(): Promise<void> {
    const { frame, bridge } = this;
    if (!frame) return;
    this.frame = undefined;
    // A view that has not loaded, or is stuck, is taken away all the same.
    if (frame.isConnected && bridge.getAppVersion())
      await bridge.teardownResource({}, { timeout: 5000 }).catch(() => {});
    await bridge.close();
    frame.remove();
  }

  setContext(changes: McpUiHostContext): void {
    const { theme = 'light', displayMode } = (this.#context = { ...this.#context, ...changes });
    if (!this.frame) return;
    const isFull = displayMode === 'fullscreen';
    Object.assign(this.frame.style, {
      // A frame whose scheme is not its element's gets an opaque backdrop.
      colorScheme: theme,
      position: isFull ? 'fixed' : '',
      inset: isFull ? '0' : '',
      minHeight: isFull ? '100%' : '',
      maxHeight: isFull ? '100%' : '',
    });
    if (this.bridge.getAppVersion()) this.bridge.setHostContext(this.#context);
  }

  #serve(bridge: AppBridge, frame: HTMLIFrameElement): void {
    const { callTool, onRequest, lacks = [] } = this.#options;
    const heard = (kind: Capability, text: string) => {
      onRequest?.(kind, text);
      if (lacks.includes(kind)) throw new Error(`This host lacks ${kind}.`);
      return Promise.resolve({});
    };
    bridge.addEventListener('sizechange', ({ height }) => (frame.style.height = `${height}px`));
    bridge.onmessage = ({ content }) => heard('message', textOf(content));
    bridge.onupdatemodelcontext = ({ content }) => heard('updateModelContext', textOf(content));
    bridge.onopenlink = ({ url }) => heard('openLinks', url);
    bridge.ondownloadfile = ({ contents }) => heard('downloadFile', JSON.stringify(contents));
    if (!lacks.includes('viewState')) {
      bridge.onsetviewstate = ({ state }) =>
        heard('viewState', JSON.stringify((this.#viewState = state)));
    }
    bridge.oncalltool = async (params) => {
      await heard('serverTools', JSON.stringify(params.arguments));
      return callTool(params);
    };
    bridge.onrequestdisplaymode = async ({ mode }) => {
      await heard('fullscreen', mode);
      this.setContext({ displayMode: mode });
      return { mode };
    };
    bridge.oncreatesamplingmessage = async ({ messages }) => {
      await heard('sampling', textOf(messages.flatMap(({ content }) => content)));
      const text = 'This preview has no model, so this is a stand-in reply.';
      return { role: 'assistant', model: 'stand-in', content: { type: 'text', text } };
    };
  }
}
