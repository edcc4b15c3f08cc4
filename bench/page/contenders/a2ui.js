import { A2uiSurface, basicCatalog } from '@a2ui/lit/v0_9';
import { MessageProcessor } from '@a2ui/web_core/v0_9';

const components = [
  { id: 'root', component: 'Column', children: { componentId: 'row', path: '/rows' } },
  { id: 'row', component: 'Row', children: ['text', 'button'] },
  { id: 'text', component: 'Text', text: { path: 'label' } },
  { id: 'button', component: 'Button', child: 'caption', action: { event: { name: 'add' } } },
  { id: 'caption', component: 'Text', text: 'Add' },
];

export function mount(host, labels, clickedLabel) {
  const element = new A2uiSurface();
  const send = (type, body) =>
    processor.processMessages([{ version: 'v0.9', [type]: { surfaceId: 'list', ...body } }]);
  const processor = new MessageProcessor([basicCatalog], () =>
    send('updateDataModel', { path: '/rows/0/label', value: clickedLabel() }),
  );
  processor.onSurfaceCreated((surface) => (element.surface = surface));
  send('createSurface', { catalogId: basicCatalog.id });
  send('updateComponents', { components });
  send('updateDataModel', { path: '/rows', value: labels.map((label) => ({ label })) });
  host.append(element);
  return () => element.remove();
}
