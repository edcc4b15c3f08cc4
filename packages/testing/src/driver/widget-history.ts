import type { BridgeCall, RunningWidget, SceneCommand } from '@fa-widget/runtime';

/** All that a widget has done. Its own log keeps only the latest entries. */
export class WidgetHistory {
  readonly messages: string[] = [];
  readonly calls = new Map<number, BridgeCall>();
  readonly sceneCommands: SceneCommand[] = [];

  constructor(widget: RunningWidget) {
    // Only a page can measure overflow, so its notice would fail there what passes headless.
    widget.on('sent', ({ kind, text }) => kind === 'event' && this.messages.push(text));
    widget.on('sceneCommand', (command) => this.sceneCommands.push(command));
    widget.on('call', (call) => {
      this.calls.set(call.id, call);
      if (call.error?.code !== 'bridge-no-backend' && !isWithoutModel(call)) return;
      widget.reportDiagnostic({
        code: 'mock-missing',
        message: `Nothing answers ${call.method}, so the call was rejected.`,
        fix: `Add "${call.method}" to the scenario's mock.fa, or set mock.fakes to true.`,
      });
    });
  }
}

const isWithoutModel = ({ error }: BridgeCall) =>
  error?.code === 'llm-unavailable' && error.message.startsWith('no LLM');
