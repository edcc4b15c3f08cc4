import { addWidget } from './add-widget.js';
import { addHost, painted } from './watch.js';

/** Runs a widget until all of its tree is drawn, and gives the number of elements. */
export async function drawWidget(source) {
  const host = addHost();
  const widget = addWidget(host, source);
  const tree = () => widget.shadowRoot?.querySelector('fa-tree');
  while (!tree()?.tree) {
    if (widget.running?.state.failure) throw new Error(widget.running.state.failure.message);
    await painted();
  }
  await tree().updateComplete;
  await painted();
  return tree().shadowRoot.querySelectorAll('.node').length;
}
