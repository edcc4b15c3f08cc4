import { createStateStore } from '@json-render/core';
import { JSONUIProvider, Renderer } from '@json-render/react';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

const registry = {
  Box: ({ children }) => h('div', null, children),
  Text: ({ element }) => h('span', null, element.props.text),
  Button: ({ element, emit }) => h('button', { onClick: () => emit('press') }, element.props.label),
};

const spec = {
  root: 'list',
  elements: {
    list: { type: 'Box', props: {}, repeat: { statePath: '/rows', key: 'id' }, children: ['row'] },
    row: { type: 'Box', props: {}, children: ['text', 'button'] },
    text: { type: 'Text', props: { text: { $item: 'label' } } },
    button: { type: 'Button', props: { label: 'Add' }, on: { press: { action: 'add' } } },
  },
};

export function mount(host, labels, clickedLabel) {
  const store = createStateStore({ rows: labels.map((label, id) => ({ id, label })) });
  const handlers = { add: () => store.set('/rows/0/label', clickedLabel()) };
  const root = createRoot(host);
  root.render(h(JSONUIProvider, { registry, store, handlers }, h(Renderer, { spec, registry })));
  return () => root.unmount();
}
