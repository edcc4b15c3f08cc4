import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallOptions } from './model.ts';

export interface Reply {
  text: string;
  call?: { tool: string; input: object };
}

type Message = CallOptions['prompt'][number];

const source = (file: string) => readFileSync(join(process.cwd(), 'widgets', file), 'utf8');

const present = (title: string, jsSource: string, heightHint: number) => ({
  tool: 'dynamic_message',
  input: { title, jsSource, heightHint },
});

const splitBill = (jsSource: string) => present('Split the bill', jsSource, 200);

const signBooking = (secretName: string) => ({
  tool: 'sign_booking',
  input: { secretName, booking: 'A table for four at 12:30' },
});

/** What the model does on each thing that it can be told. The first match wins. */
const SCRIPT: [heard: RegExp, reply: (found: string[]) => Reply][] = [
  [
    /^\[widget Lunch\] chosen (.*)/,
    ([, json]) => {
      const { place, minutes } = JSON.parse(json);
      return { text: `${place} it is. Leave ${minutes} minutes early to get there on time.` };
    },
  ],
  [
    /^\[widget Split the bill\] settled (.*)/,
    ([, json]) => {
      const { people, each } = JSON.parse(json);
      return { text: `Noted: ${people} of you pay €${each} each.` };
    },
  ],
  [/^(\[widget |<system-notice>)/, () => ({ text: 'Noted.' })],
  [
    /jsSource failed to load at line (\d+)/,
    ([, line]) => ({
      text: `I made a typo on line ${line}. Here it is again.`,
      call: splitBill(source('split-bill.js')),
    }),
  ],
  [/^Dynamic message '/, () => ({ text: 'Over to you.' })],
  [/^Secret (\w+) /, ([, name]) => ({ text: 'Thank you.', call: signBooking(name) })],
  [/^The user declined/, () => ({ text: 'No problem. Without a key I cannot book it.' })],
  [
    /^POST \/bookings\n(.*)/,
    ([, header]) => ({
      text: `The booking is signed. The tool echoed your key, but all I saw was “${header}”.`,
    }),
  ],
  [/^(Tool error|The host declined)/, () => ({ text: 'That did not work. Please try again.' })],
  [
    /bill|split/i,
    () => ({
      text: 'Let me make a calculator.',
      call: splitBill(source('split-bill.js').replace('jsr.view', 'jsr.veiw')),
    }),
  ],
  [
    /book|table|secret/i,
    () => ({
      text: 'I need your key for the booking service. I will not see it.',
      call: {
        tool: 'request_secret',
        input: {
          name: 'BOOKING_API_KEY',
          reason: 'To sign the booking. Make one up: this example sends it to no service.',
        },
      },
    }),
  ],
  [
    /lunch|eat/i,
    () => ({ text: 'Three places are close by.', call: present('Lunch', source('lunch.js'), 240) }),
  ],
];

function textOf({ content }: Message): string {
  const part = typeof content === 'string' ? undefined : content.at(-1);
  if (part?.type === 'text') return part.text;
  return part?.type === 'tool-result' && 'value' in part.output ? String(part.output.value) : '';
}

export function nextReply({ prompt, tools }: CallOptions): Reply {
  const heard = textOf(prompt.at(-1)!);
  // A request with no tools comes from a widget's `jsr.fa.llm`.
  if (!tools?.length)
    return { text: `Close your laptops: it is ${heard.split(': ').at(-1)} at 12:30!` };
  for (const [pattern, reply] of SCRIPT) {
    const found = pattern.exec(heard);
    if (found) return reply(found);
  }
  return { text: 'I follow a script. Ask me about lunch, splitting the bill or booking a table.' };
}
