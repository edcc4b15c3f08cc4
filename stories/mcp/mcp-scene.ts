import { type Capability, McpHost, type McpHostOptions } from '@fa-widget/storybook/mcp-host';
import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { addWidgets, type McpWidgetsOptions } from 'fa-widget-sdk/mcp';
import { look, type Seen, withProbe } from './frame-probe.ts';

const PATIENCE_MS = 40_000;

type ToolResult = Awaited<ReturnType<Client['callTool']>>;

export interface McpSetup {
  server?: McpWidgetsOptions;
  host?: Omit<McpHostOptions, 'html' | 'callTool' | 'onRequest'>;
  /** The client does not declare views, and never fetches ours. */
  noViews?: boolean;
}

/** Our server, the official client and the official bridge, all in one page. */
export class McpScene {
  readonly element = document.createElement('div');
  /** What the view has asked of the host. */
  readonly requests: { kind: Capability; text: string }[] = [];
  host!: McpHost;
  /** What the model got. */
  result?: ToolResult;
  onChange?: () => void;
  /** Replaces the made-up press with a real click at a place in the page. */
  click?: (x: number, y: number) => Promise<unknown>;
  readonly #setup: McpSetup;
  #client!: Client;
  #args: Record<string, unknown> = {};

  constructor(setup: McpSetup) {
    this.#setup = setup;
  }

  async connect(): Promise<void> {
    const { server: options, host, noViews } = this.#setup;
    const server = new McpServer({ name: 'widgets', version: '1' });
    addWidgets(server, options);
    const capabilities = noViews ? {} : { extensions: { 'io.modelcontextprotocol/ui': {} } };
    const client = (this.#client = new Client({ name: 'chat', version: '1' }, { capabilities }));
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    if (noViews) return;

    const { resources } = await client.listResources();
    const [view] = (await client.readResource({ uri: resources[0]!.uri })).contents;
    this.host = new McpHost({
      ...host,
      html: withProbe((view as { text: string }).text),
      callTool: (params) => client.callTool(params),
      onRequest: (kind, text) => {
        this.requests.push({ kind, text });
        this.onChange?.();
      },
    });
    this.element.append(this.host.element);
    await this.host.open();
  }

  async close(): Promise<void> {
    await this.host?.close();
    await this.#client?.close();
  }

  /** The model calls a tool. */
  async call(args: Record<string, unknown>, name = 'dynamic_message'): Promise<void> {
    await this.host?.bridge.sendToolInput({ arguments: (this.#args = args) });
    this.result = await this.#client.callTool({ name, arguments: args });
    this.onChange?.();
    await this.host?.bridge.sendToolResult(this.result);
  }

  /** The user leaves the chat, and comes back to it. */
  async reopen(): Promise<void> {
    await this.host.open();
    await this.host.bridge.sendToolInput({ arguments: this.#args });
    await this.host.bridge.sendToolResult(this.result!);
  }

  get told(): string {
    return (this.result?.content ?? [])
      .map((block) => ('text' in block ? block.text : ''))
      .join('');
  }

  asked(kind: Capability): string[] {
    return this.requests.filter((request) => request.kind === kind).map(({ text }) => text);
  }

  async until(what: string, holds: (seen: Seen) => unknown): Promise<Seen> {
    for (const start = Date.now(); ; await new Promise((resolve) => setTimeout(resolve, 50))) {
      const seen = await look(this.host.frame!);
      if (holds(seen)) return seen;
      if (Date.now() - start < PATIENCE_MS) continue;
      const [text, requests] = [seen.text.replace(/\s+/g, ' '), JSON.stringify(this.requests)];
      throw new Error(
        `Waited for ${what}. The view shows: ${text}. It has asked: ${requests}. The model got: ${this.told}`,
      );
    }
  }

  sees(text: string): Promise<Seen> {
    return this.until(`"${text}"`, (seen) => seen.text.includes(text));
  }

  hears(kind: Capability, text: string): Promise<Seen> {
    return this.until(`${kind} with ${text}`, () =>
      this.asked(kind).some((it) => it.includes(text)),
    );
  }

  async press(name: string): Promise<void> {
    const frame = this.host.frame!;
    const { controls } = await this.until(
      `the control "${name}" in a frame that holds it`,
      (seen) => seen.controls[name] && frame.offsetHeight >= Math.floor(seen.height),
    );
    if (!this.click) return void (await look(frame, name));
    const [{ x, y }, [left, top]] = [frame.getBoundingClientRect(), controls[name]!];
    await this.click(Math.round(x + left), Math.round(y + top));
  }
}
