import type { ScriptStep } from 'fa-widget-sdk/testing';
import packingList from './widgets/packing-list.js?raw';
import splitBill from './widgets/split-bill.js?raw';
import traveller from './widgets/traveller.js?raw';
import tripCosts from './widgets/trip-costs.js?raw';
import weekendAway from './widgets/weekend-away.js?raw';

export interface Topic {
  /** What the answer shows of the product. */
  label: string;
  question: string;
  /** A typed message with one of these words gets the answer too. */
  words: RegExp;
  answer: (book: (place: string) => ScriptStep) => ScriptStep;
}

const present = (title: string, jsSource: string, heightHint: number): ScriptStep => ({
  tool: 'dynamic_message',
  args: { title, jsSource, heightHint },
});

export const WEEKEND: Topic = {
  label: 'A picker',
  question: 'I need a weekend away from Paris, by train. Any ideas?',
  words: /\b(weekend|ideas?|trips?|travel|holiday|train|picker|widgets?)\b/i,
  answer: () => [
    'Three places that you can reach before lunch:',
    present('Weekend away', weekendAway, 290),
  ],
};

/** What the scripted agent suggests, and can answer. */
export const TOPICS: readonly Topic[] = [
  {
    label: 'Table and chart',
    question: 'Compare what the trips cost.',
    words: /\b(compare|costs?|prices?|cheap\w*|budget|tables?|charts?|graphs?)\b/i,
    answer: () => [
      'Here are sample prices. Change the nights, or sort the table by a heading.',
      present('Trip costs', tripCosts, 560),
    ],
  },
  {
    label: 'A form',
    question: 'Take my details for the ticket.',
    words: /\b(details|forms?|passenger|traveller)\b/i,
    answer: () => [
      'The form checks itself, and I hear of it only when you send it.',
      present('Traveller', traveller, 400),
    ],
  },
  {
    label: 'A repair',
    question: 'Help us split the dinner bill.',
    words: /\b(split|bill|dinner|tip|repairs?|fix|bugs?|broken)\b/i,
    answer: () => [
      'I will make a typo on purpose. Each widget is tried before you see it.',
      present('Split the bill', splitBill.replace('shareOf(state)', 'sharOf(state)'), 290),
      ({ results }) =>
        results[0]!.isError
          ? [
              'The review sent it back: I wrote `sharOf` for `shareOf`. Here it is, repaired.',
              present('Split the bill', splitBill, 290),
            ]
          : [],
    ],
  },
  {
    label: 'An update',
    question: 'What should I pack?',
    words: /\b(pack\w*|list|updates?|weather|forecast|rain)\b/i,
    answer: () => [
      'Tick something, then check the forecast. I will update this same list.',
      present('Packing list', packingList, 290),
    ],
  },
  {
    label: 'A secret',
    question: 'Book me a seat to Annecy.',
    words: /\b(book|reserve|secrets?|keys?|password|token)\b/i,
    answer: (book) => book('Annecy'),
  },
  WEEKEND,
];
