import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import css from '../stories/nodes/gallery.css?inline';

// The tests' Content Security Policy blocks the style element that Vite would add.
vi.mock('../stories/nodes/gallery.css', () => ({}));
const styles = new CSSStyleSheet();
styles.replaceSync(css);
document.adoptedStyleSheets.push(styles);

const files = import.meta.glob('../stories/nodes/*.stories.tsx', { eager: true });
const stories = Object.values(files)
  .flatMap((file) => Object.entries(file))
  .filter(([, { render }]) => render);

function measure({ render, args }, globals, read) {
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  flushSync(() => root.render(createElement(() => render(args, { globals }))));
  const result = read(holder);
  root.unmount();
  holder.remove();
  return result;
}

test('no page of the gallery scrolls sideways in a window of 320 px', async () => {
  await page.viewport(320, 800);
  const overflows = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
  const tooWide = stories.filter(([, story]) => measure(story, {}, overflows));
  expect(stories.length).toBeGreaterThan(50);
  expect(tooWide.map(([name]) => name)).toEqual([]);
});

test("a node is drawn at the toolbar's width, and for its target", async () => {
  await page.viewport(1000, 900);
  const [, adaptive] = stories.find(([name]) => name === 'Adaptive');
  const read = (holder) => {
    const tree = holder.querySelector('fa-tree');
    return [tree.parentElement.clientWidth, tree.target];
  };
  expect(measure(adaptive, {}, read)).toEqual([400, 'fa']);
  expect(measure(adaptive, { width: '840px', target: 'web' }, read)).toEqual([840, 'web']);
});
