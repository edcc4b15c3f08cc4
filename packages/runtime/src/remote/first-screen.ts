import { ScratchCopy, type ReviewOptions, type ReviewRequest } from '../review/scratch-copy.ts';

/** The texts that a widget shows at its start, from a copy that can send, store and call nothing. */
export async function firstScreen(
  request: ReviewRequest,
  options: ReviewOptions,
): Promise<string[]> {
  const { widget } = new ScratchCopy(request, options, () => {});
  try {
    await widget.settled();
    // Some draw from a timer.
    if (widget.state.tree === undefined) await widget.advance(1000);
    return (await widget.read()).texts;
  } finally {
    widget.dispose();
  }
}
