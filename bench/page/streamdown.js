import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Streamdown } from 'streamdown';
import { answer, LAST_WORDS, pieces } from './answer.js';
import { addHost, laidOut, painted } from './watch.js';

const host = addHost();
Object.assign(host.style, { display: 'flex', flexDirection: 'column-reverse' });
let root;

export function open() {
  root?.unmount();
  root = createRoot(host);
}

export async function stream(length) {
  let text = '';
  for await (const piece of pieces(answer(length))) {
    root.render(createElement(Streamdown, null, (text += piece)));
  }
  await laidOut(host, LAST_WORDS, { fromEnd: true });
  await painted();
}
