import { modelGets } from './checks.ts';
import { isPresented } from './tools.ts';

export const reviewed = {
  onFa: 'It has no review, and reports success.',
  setup: () => ({ session: { review: true, target: 'web' as const } }),
};

const TRY_AGAIN =
  'Fix the source and call dynamic_message again. This attempt did not count towards the presentation cap.';

export const refused = (reason: string, next = TRY_AGAIN) =>
  modelGets(
    'failure',
    `Tool error (dynamic_message): The widget was not presented: ${reason}\n${next}`,
  );

export const presentedWith = (...findings: string[]) =>
  modelGets(
    'result',
    [
      isPresented().quote,
      'A review found the following. The user sees the widget as it is:',
      ...findings.map((finding) => `- ${finding}`),
    ].join('\n'),
  );
