import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { FaApprovalPrompt, FaChat, FaSecretPrompt, FaTree, FaWidget } from './react.ts';

test('on a server the wrappers render empty tags, with no property as an attribute', () => {
  const markup = renderToString(
    <>
      <FaTree tree={{ type: 'text' }} />
      <FaWidget source="code()" heading="Poll" className="poll" />
      <FaChat theme="dark" />
      <FaSecretPrompt />
      <FaApprovalPrompt />
    </>,
  );
  expect(markup).toBe(
    '<fa-tree></fa-tree><fa-widget class="poll"></fa-widget><fa-chat></fa-chat>' +
      '<fa-secret-prompt></fa-secret-prompt><fa-approval-prompt></fa-approval-prompt>',
  );
});

test('a second copy of the elements leaves the first registered', async () => {
  const first = customElements.get('fa-widget');
  vi.resetModules();
  const second = await import('./index.ts');
  expect(second.FaWidget).not.toBe(first);
  expect(customElements.get('fa-widget')).toBe(first);
});
