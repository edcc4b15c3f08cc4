import prelude from 'virtual:fa-sandbox/packed-view';

const GLOBALS = '{ jsr, setTimeout, setInterval, requestAnimationFrame }';

/** A source that brings its own `jsr.view`, and so runs on Fa. `keys` are those of its defaults. */
export const withOwnView = (source: string, keys: readonly string[]) =>
  [
    '// jsr.view, added by fa-widget pack.',
    `(function () {${prelude.trim()}`,
    `return bundle})().start(${GLOBALS}, ${JSON.stringify(keys)}, (${GLOBALS}) => (function () {;`,
    source,
    '})());\n',
  ].join('\n');
