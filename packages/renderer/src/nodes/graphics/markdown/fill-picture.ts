import type { Box } from '@fa-widget/tree';
import { html, render } from 'lit';
import { locate, type Located } from '../../../drawing/resource.ts';
import type { Stage } from '../../../drawing/stage.ts';

/** Puts a picture of a markdown node into `place`, or a note that says why there is none. */
export function fillPicture(
  place: HTMLElement,
  image: string,
  alt: string,
  box: Box,
  stage: Stage,
) {
  const note = (reason: string) =>
    html`<span class="markdown-note">${alt ? `${alt}: ${reason}` : reason}</span>`;
  const show = (found: Located) => {
    if ('missing' in found) {
      stage.report(box, {
        code: 'resource-failed',
        message: 'A picture in this markdown is missing or unreadable.',
        fix: 'Check its URL.',
      });
      render(note(stage.strings.imageMissing), place);
    } else if ('blockedHost' in found) {
      render(note(stage.strings.mediaBlocked(found.blockedHost)), place);
    } else {
      const fail = () => show({ missing: true });
      render(
        html`<img alt=${alt} referrerpolicy="no-referrer" src=${found.url} @error=${fail} />`,
        place,
      );
    }
  };
  const answer = locate(image, box, stage);
  if (answer instanceof Promise) void answer.then(show);
  else show(answer);
}
