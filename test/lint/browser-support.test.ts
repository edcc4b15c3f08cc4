import { Linter } from 'eslint';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { browserSupport } from '../../scripts/lint/browser-support.js';

const REFUSED = {
  "URL.parse('a')": 'URL.parse is missing in Safari',
  'requestIdleCallback(() => {})': 'requestIdleCallback is missing in Safari',
  'window.requestIdleCallback(() => {})': 'Window.requestIdleCallback',
  'const { startViewTransition } = document': 'Document.startViewTransition',
  "document.querySelector('p')?.getHTML()": 'Element.getHTML',
  'class A extends HTMLElement { b = this.computedStyleMap() }': 'missing in Firefox',
  'Promise.try(() => 1)': 'Promise.try',
  '[1].values().map(String)': 'Iterator.map',
  "document.body.addEventListener('scrollend', () => {})": 'The scrollend event',
  'html`<p @scrollend=${1}></p>`': 'The scrollend event',
  "document.body.style.contentVisibility = 'auto'": 'content-visibility',
  "document.body.style.setProperty('field-sizing', 'content')": 'field-sizing',
  "px('overflow-clip-margin', 1)": 'overflow-clip-margin',
  'style += `color:${1};overflow-clip-margin:${2}px;`': 'overflow-clip-margin',
  'css`a { ${1} field-sizing: content }`': 'field-sizing is missing in Safari',
  'css`a { text-wrap: balance; }`': 'text-wrap: balance',
  'css`a { color: light-dark(red, blue); }`': 'light-dark()',
  'css`a { backdrop-filter: blur(1px); }`': 'backdrop-filter',
  'css`a:open { color: red; }`': ':open',
  'css`@starting-style { a { opacity: 0; } }`': '@starting-style',
  'css`@supports (color: red) { a { color: red; } } b { field-sizing: content; }`': 'field-sizing',
};

const ALLOWED = [
  "URL.canParse('a'); document.body.checkVisibility(); [1].findLast(Boolean)",
  'const own = { getHTML() {} }; own.getHTML()',
  '(requestIdleCallback: () => void) => requestIdleCallback()',
  'globalThis.requestIdleCallback?.(() => {}); // fallback: nothing is fetched early',
  'css`a:has(b) { color: color-mix(in srgb, red, blue); /* field-sizing: content; */ }`',
  'css`@supports (field-sizing: content) { a { field-sizing: content; } }`',
  'css`a { field-sizing: content; /* fallback: growsWithText */ }`',
  'css`a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px); }`',
];

// The snippets are the lines of one file, since a type checker takes seconds to start.
const lines = [...Object.keys(REFUSED), ...ALLOWED];
const code = lines.map((line) => `{ ${line}\n}`).join('\n');
const filename = `${import.meta.dirname}/snippets.ts`;
const options = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [], strict: true };
const host = ts.createCompilerHost(options, true);
host.readFile = (path) => (path === filename ? code : ts.sys.readFile(path));
const parserOptions = { programs: [ts.createProgram([filename], options, host)] };
const languageOptions = { parser: typescript.parser, parserOptions };
const config = { ...browserSupport, files: ['**/*.ts'], languageOptions };
const messages = new Linter().verify(code, config, filename);

const messagesOf = (snippet) =>
  messages.filter(({ line }) => line === 2 * lines.indexOf(snippet) + 1).map((m) => m.message);

test.each(Object.entries(REFUSED))('%s is refused', (snippet, message) => {
  expect(messagesOf(snippet)[0]).toContain(message);
});

test.each(ALLOWED)('%s is allowed', (snippet) => {
  expect(messagesOf(snippet)).toEqual([]);
});
