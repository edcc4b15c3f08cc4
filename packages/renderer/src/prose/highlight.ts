import { MAX_HIGHLIGHTED_LENGTH, MAX_HIGHLIGHTED_LINE } from '@fa-widget/tree';
import { css } from 'lit';
import { common, createLowlight } from 'lowlight';

const lowlight = createLowlight(common);

type Tree = ReturnType<typeof lowlight.highlight>;

function toSpan(children: Tree['children'], classes: unknown = []) {
  const span = document.createElement('span');
  span.className = (classes as string[]).join(' ');
  for (const child of children) {
    if (child.type === 'text') span.append(child.value);
    else if (child.type === 'element')
      span.append(toSpan(child.children, child.properties.className));
  }
  return span;
}

/** Code with a span round each token. A language that is not known stays plain. */
export function enrich(code: string, language: string): Node {
  if (!lowlight.registered(language)) return new Text(code);
  // Some grammars take a time by the square of a line's length.
  if (
    code.length > MAX_HIGHLIGHTED_LENGTH ||
    code.split('\n').some((line) => line.length > MAX_HIGHLIGHTED_LINE)
  ) {
    throw new RangeError(
      `It has over ${MAX_HIGHLIGHTED_LENGTH} characters, or a line of over ${MAX_HIGHLIGHTED_LINE}.`,
    );
  }
  return toSpan(lowlight.highlight(language, code).children);
}

// Each hue is mixed with the text's colour, and so is dark on a light page and light on a dark one.
export const styles = css`
  .prose :is(.hljs-keyword, .hljs-selector-tag, .hljs-name, .hljs-doctag) {
    color: color-mix(in srgb, #a855f7 65%, currentColor);
  }
  .prose :is(.hljs-string, .hljs-regexp, .hljs-addition, .hljs-bullet) {
    color: color-mix(in srgb, #16a34a 62%, currentColor);
  }
  .prose :is(.hljs-number, .hljs-literal, .hljs-symbol, .hljs-variable, .hljs-meta) {
    color: color-mix(in srgb, #ea7a08 60%, currentColor);
  }
  .prose :is(.hljs-title, .hljs-section, .hljs-attr, .hljs-attribute, .hljs-selector-class) {
    color: color-mix(in srgb, #3b82f6 68%, currentColor);
  }
  .prose :is(.hljs-built_in, .hljs-type) {
    color: color-mix(in srgb, #06a5c4 58%, currentColor);
  }
  .prose .hljs-deletion {
    color: color-mix(in srgb, #ef4444 68%, currentColor);
  }
  .prose :is(.hljs-comment, .hljs-quote) {
    color: color-mix(in srgb, #7c8798 68%, currentColor);
    font-style: italic;
  }
`;
