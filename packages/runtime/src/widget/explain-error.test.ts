import { expect, test } from 'vitest';
import { trialBoot } from '../review/trial-boot.ts';
import { start } from '../test/start.ts';

const AWAIT = 'await works only inside an async function.';

test.each([
  ['const a = await jsr.storage.get("a");', `SyntaxError: expecting ';'. ${AWAIT}`],
  ['function f() {\r\n  await g();\r\n}', `SyntaxError: expecting ';'. ${AWAIT}`],
  ['await (1);', `ReferenceError: 'await' is not defined. ${AWAIT}`],
  [
    '\nexport default 1;',
    'SyntaxError: unsupported keyword: export. A widget is a plain script, not a module.',
  ],
  [
    'initialState.count;',
    "ReferenceError: 'initialState' is not defined. Read each of its keys with jsr.storage.get.",
  ],
  ['\n  jsr.storage.delete("a");', 'TypeError: jsr.storage.delete is not a function'],
  ['"é😀"; jsr.log("é😀");', 'TypeError: jsr.log is not a function'],
  ['[].map(String).sum();', 'TypeError: sum is not a function'],
  ['[1][0]();', 'TypeError: not a function'],
  ['total;', "ReferenceError: 'total' is not defined"],
])('the author and the model are told why %j fails', async (source, message) => {
  expect((await trialBoot({ jsSource: source })).message).toBe(message);
  const { failure } = (await start({ source })).state;
  expect(failure.message).toContain(`${message} (widget.js, line`);
});
