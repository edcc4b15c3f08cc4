import { createChatSession } from 'fa-widget-sdk';
import { expect, test } from 'vitest';

const present = (jsSource) => ({
  id: 'a',
  name: 'dynamic_message',
  arguments: { title: 'Poll', jsSource },
});

test('a session tries each script in the real sandbox, unless told not to', async () => {
  const broken = present('const a = 1;\nconst b = ;');
  const repaired = present('jsr.render({ type: "text", data: "Hi" });');
  const [failed, presented] = await createChatSession().runToolCalls([broken, repaired]);
  expect(failed).toMatchObject({
    isError: true,
    text: expect.stringContaining('at line 2, column'),
  });
  expect(presented.isError).toBe(false);

  const [untried] = await createChatSession({ trialBoot: false }).runToolCalls([broken]);
  expect(untried.isError).toBe(false);
});
