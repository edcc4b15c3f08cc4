import type { RunningWidget } from '@fa-widget/runtime';
import { layoutOptionsOf } from '@fa-widget/runtime/setup';
import { layOut } from '@fa-widget/tree';
import type { SentAction } from './name-step.ts';
import type { Recorder } from './recorder.ts';

export interface Watcher {
  readonly recorder: Recorder;
  /** A scenario's steps are recorded as they are written, so its input is passed over. */
  readonly playing: boolean;
  passed(ms: number): void;
  /** An `obscure` field now holds this. */
  typedPassword?(text: string): void;
}

/** Tells the watcher's recorder of all that reaches a widget from its user, its clock and the bridge. */
export function watchWidget(widget: RunningWidget, watcher: Watcher): void {
  const byHand = () => (watcher.playing ? undefined : watcher.recorder);

  let sent: SentAction[] = [];
  widget.on('action', (action) => {
    // One use of a control may send several actions, all at once.
    if (!byHand() || sent.push(action) > 1) return;
    const { tree } = widget.state;
    queueMicrotask(() => {
      const password = watcher.recorder.acted(
        sent,
        tree == null ? undefined : layOut(tree, layoutOptionsOf(widget)).root,
      );
      sent = [];
      if (password) watcher.typedPassword?.(password);
    });
  });
  widget.on('call', (call) => watcher.recorder.calls.set(call.id, call));
  // A scenario has the note about overflow as a diagnostic.
  widget.on('sent', ({ kind, text }) => kind === 'event' && watcher.recorder.messages.push(text));
  widget.on('advance', ({ ms }) => watcher.passed(ms));
  widget.on('key', (event) => byHand()?.keyed(event));
  widget.on('back', () => byHand()?.did({ back: true }));
}
