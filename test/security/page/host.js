// The embedder's side of the test page. Tests call these through `page.evaluate`.
import './fa-widget-sdk.js';
import { Conversation, createChatSession } from './tools.js';

const nextFrame = () => new Promise(requestAnimationFrame);

/** Every element under `root`, through shadow roots. */
function* elementsIn(root) {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
  }
}

function add(tag, properties = {}) {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

async function drawn(element) {
  await (await element.whenStarted()).settled();
  await element.updateComplete;
  await element.shadowRoot.querySelector('fa-tree')?.updateComplete;
  return element;
}

/** Starts a widget, with a generous turn so that a loaded machine does not stop it. */
function mount({ options, ...properties }) {
  const limits = { turnMs: 20_000, ...options?.limits };
  return drawn(
    add('fa-widget', { loading: 'eager', ...properties, options: { ...options, limits } }),
  );
}

/** Has one widget render `tree`, and waits until it is painted. */
async function show(tree, properties) {
  const source = 'jsr.render({}); jsr.onEvent((id, { tree }) => id === "show" && jsr.render(tree))';
  const element = document.querySelector('fa-widget') ?? (await mount({ source, ...properties }));
  element.running.dispatch('show', { tree });
  await drawn(element);
  await nextFrame();
  await nextFrame();
  if (element.running.state.failure) throw new Error(element.running.state.failure.message);
}

window.host = { add, Conversation, createChatSession, drawn, elementsIn, mount, nextFrame, show };
