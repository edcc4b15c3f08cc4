import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';

const VALUE = 'pä ss/"wörd"?>~(1)';
const { redact, redactJson } = new Redactor([VALUE, '1234']);
const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);
const asciiJson = (text) =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[^ -~]|>/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll('/', '\\/');

test.each([
  ['plain', VALUE],
  ['base64', base64(VALUE)],
  ['URL-safe base64', base64(VALUE, 'base64url')],
  ['a URL component', encodeURIComponent(VALUE)],
  ['a whole URL', encodeURI(VALUE)],
  ['a form field', new URLSearchParams({ '': VALUE }).toString().slice(1)],
  ['lower-case percent escapes', encodeURIComponent(VALUE).toLowerCase()],
  ['JSON', JSON.stringify(VALUE).slice(1, -1)],
  ['ASCII-only JSON', asciiJson(VALUE)],
  ['JSON inside JSON', asciiJson(asciiJson(VALUE))],
  ['base64 inside a URL', encodeURIComponent(base64(VALUE))],
])('a value is masked as %s, and the text around it is kept', (_, form) => {
  expect(redact(`%41\\n <${form}> %42`)).toBe('%41\\n <***> %42');
});

test('base64 that is wrapped into lines is masked', () => {
  const token = 'tok_'.padEnd(120, 'abcdefg');
  const wrapped = base64(token).replace(/.{76}/g, '$&\n');
  expect(new Redactor([token]).redact(`out:\n${wrapped}\ndone`)).toBe('out:\n***\ndone');
});

test('values that contain or overlap one another leave nothing showing', () => {
  const { redact } = new Redactor(['abcd', 'abcdefgh', 'ghijkl']);
  expect(redact('abcdefgh, abcdefghijkl, abcdabcd')).toBe('***, ***, ******');
});

test('masking starts at four characters, and is case-sensitive', () => {
  const { redact } = new Redactor(['abc', '😀😀😀', 'wxyz']);
  expect(redact('abc 😀😀😀 wxyz WXYZ')).toBe('abc 😀😀😀 *** WXYZ');
});

test('a value pasted with stray white space is masked without it too', () => {
  expect(new Redactor([' token-1\n']).redact('(token-1)')).toBe('(***)');
});

test('JSON is masked in strings, keys and numbers, and __proto__ stays a key', () => {
  const data = JSON.parse('{"a":[{"1234":1234}],"__proto__":"x1234","b":[5,null,true]}');
  expect(JSON.stringify(redactJson(data))).toBe(
    '{"a":[{"***":"***"}],"__proto__":"x***","b":[5,null,true]}',
  );
});
