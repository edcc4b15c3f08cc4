const column = (count, node) =>
  `jsr.render({ type: 'column', children: Array.from({ length: ${count} }, (_, n) => (${node})) })`;

const withSecrets = (secrets, then) =>
  `Promise.allSettled(${secrets}.map((value) => jsr.secrets.set('a', value))).then(() => { ${then}; jsr.render({}); })`;
const ESCAPED = String.raw`'%2541\\\\n aaaa\n%5Cn aaaa%0Aa\\u002541'`;

/** Widgets that give the page's own thread as much work as the limits let them. */
export const TAXING = {
  '50,000 text nodes': column(49_999, `{ type: 'text', data: 'Row ' + n }`),
  '20 Markdown nodes that are slow to parse': column(
    20,
    `{ type: 'markdown', data: n + '*a _b ['.repeat(9000) }`,
  ),
  'long logs that repeat a long secret': withSecrets(
    `['a'.repeat(16000), 'b' + 'a'.repeat(15000)]`,
    `for (let n = 0; n < 200; n++) console.log('a'.repeat(65000))`,
  ),
  'megabytes of escapes to search for 50 secrets': withSecrets(
    `Array.from({ length: 50 }, (_, n) => 'aaaa aaaa' + n)`,
    `jsr.exportState({ text: ${ESCAPED}.repeat(3e4) })`,
  ),
};
