import type { BridgeCall, RunningWidget, SceneCommand } from '@fa-widget/runtime';
import type { WidgetSetup } from './widget-setup.ts';

/** All that a widget has done. Its own log keeps only the latest entries. */
export class WidgetHistory {
  readonly messages: string[] = [];
  readonly calls = new Map<number, BridgeCall>();
  readonly sceneCommands: SceneCommand[] = [];
  /** What `jsr.showError` said in answer to a call that had no mock. */
  readonly unmockedErrors = new Set<string>();

  constructor(widget: RunningWidget, { unmocked, backends }: WidgetSetup) {
    let lacksMock = false;
    for (const input of ['action', 'key', 'back', 'advance'] as const)
      widget.on(input, () => (lacksMock = false));
    widget.on('error', ({ code, message }) => {
      if (code === 'show-error' && lacksMock) this.unmockedErrors.add(message);
    });
    // Only a page can measure overflow, so its notice would fail there what passes headless.
    widget.on('sent', ({ kind, text }) => kind === 'event' && this.messages.push(text));
    widget.on('sceneCommand', (command) => this.sceneCommands.push(command));
    widget.on('call', (call) => {
      this.calls.set(call.id, call);
      lacksMock ||= call.error?.code === 'fetch-failed' && isAmong(call.args.url, unmocked);
      const lacksModel = call.error?.code === 'llm-unavailable' && !backends.llm;
      if (call.error?.code !== 'bridge-no-backend' && !lacksModel) return;
      lacksMock = true;
      widget.reportDiagnostic({
        code: 'mock-missing',
        message: `Nothing answers ${call.method}, so the call was rejected.`,
        fix: `Add "${call.method}" to the scenario's mock.fa, or set mock.fakes to true.`,
      });
    });
  }
}

const isAmong = (url: unknown, urls: ReadonlySet<string>) =>
  typeof url === 'string' && URL.canParse(url) && urls.has(new URL(url).href);
