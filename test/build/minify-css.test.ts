import { expect, test } from 'vitest';
import { SCRIM } from '../../packages/renderer/src/nodes/material/overlays/modal.styles.ts';
import { minifyTemplate } from '../../scripts/build/minify-css.ts';

const minified = (texts, ...expressions) => minifyTemplate([...texts], expressions);

test('spaces that mean something stay: in strings, in selectors and in calc()', async () => {
  expect(
    await minified`
      /* A comment. */
      .a :hover,
      .b::after {
        content: '/* x */ ; \\2022';
        width: calc(1px + 2px);
      }
    `,
  ).toBe('`.a :hover,.b::after{content:"/* x */ ; \\\\2022";width:calc(1px + 2px)}`');
});

test('a hole may be rules, declarations, a selector or part of a value', async () => {
  expect(
    await minified`
      ${'rules'}
      ${'selector'} .a {
        color: red;
        ${'font'}
        margin: ${'top'}px ${'side'};
        box-shadow:
          ${'near'},
          ${'far'};
        ${'last'}
      }
    `,
  ).toBe(
    '`${rules}${selector} .a{color:red;${font}margin:${top}px ${side};box-shadow:${near},${far};${last}}`',
  );
});

test('a template that is only a value stays as it is', () => {
  expect(SCRIM.cssText).toBe('#0000008a');
});
