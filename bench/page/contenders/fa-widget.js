import { addWidget } from '../add-widget.js';
import rows from '../widgets/rows.js?raw';
import small from '../widgets/small.js?raw';

// This one stays, so that the worker is warm however long the other contenders take.
Object.assign(addWidget(document.body, small), { collapsed: true, loading: 'eager' });

export function mount(host, labels) {
  const widget = addWidget(host, `const COUNT = ${labels.length};\n${rows}`);
  return () => widget.remove();
}
