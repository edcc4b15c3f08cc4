import { nextFrame } from './watch.js';

const PIECE_LENGTH = 4;
const PIECES_A_FRAME = 10;

export const LAST_WORDS = 'That is all.';

const section = (n) => `## Day ${n}

Take the **morning train**, leave your bags at the hotel and walk along the river to the old town. The [market](https://example.com/${n}) closes at two, so eat there first and see the *castle* afterwards.

- Buy the day ticket, which covers the ferry
- Book the tower for \`16:30\`
- Keep the evening free

| Place | Opens | Price |
| --- | --- | --- |
| Castle | 9:00 | ${10 + n} |
| Tower | 10:00 | ${5 + n} |

If it rains, swap the afternoon for the museum, which has the same ticket and a good café on its roof.

`;

/** Markdown of this length, as a model writes it. It has no code block, which Streamdown leaves plain. */
export function answer(length) {
  let text = '';
  for (let n = 1; text.length < length; n++) text += section(n);
  return `${text.slice(0, length - LAST_WORDS.length - 2)}\n\n${LAST_WORDS}`;
}

/** The text in tokens: a few in each frame or, if they were `buffered`, all at once. */
export async function* pieces(text, buffered) {
  for (let n = 0; n * PIECE_LENGTH < text.length; n++) {
    if (!buffered && n % PIECES_A_FRAME === 0) await nextFrame();
    yield text.slice(n * PIECE_LENGTH, (n + 1) * PIECE_LENGTH);
  }
}
