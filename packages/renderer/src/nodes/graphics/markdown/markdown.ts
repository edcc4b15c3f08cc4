import type { BoxOf } from '@fa-widget/tree';
import checked from '@material-design-icons/svg/filled/check_box.svg?raw';
import unchecked from '@material-design-icons/svg/filled/check_box_outline_blank.svg?raw';
import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { frame } from '../../../drawing/frame.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { materialIcon } from '../../../icons/icon.ts';
import { FALLBACKS } from './fallbacks.ts';
import { fillPicture } from './fill-picture.ts';
import { parseMarkdown } from './parse-markdown.ts';

type Markdown = BoxOf<'markdown'>;

function fillTask(place: HTMLElement, { strings }: Stage) {
  const isDone = place.dataset.task === 'done';
  place.role = 'img';
  place.ariaLabel = isDone ? strings.taskDone : strings.taskOpen;
  render(materialIcon(isDone ? checked : unchecked), place);
}

function blocks(box: Markdown, stage: Stage) {
  const parsed = parseMarkdown(box.props.data);
  if (!parsed) {
    stage.report(box, FALLBACKS.markdown());
    return html`<div class="text">${box.props.data}</div>`;
  }
  const content = document.importNode(parsed, true);
  const all = (selector: string) => content.querySelectorAll<HTMLElement>(selector);
  for (const block of all('h1, h2, h3, h4, h5, h6, p, ul, ol, table')) block.dir = 'auto';
  // Code scrolls sideways, which a keyboard must be able to do too.
  for (const code of all('pre')) code.tabIndex = 0;
  for (const place of all('[data-image]')) {
    fillPicture(place, place.dataset.image!, place.dataset.alt ?? '', box, stage);
  }
  for (const place of all('[data-task]')) fillTask(place, stage);
  return content;
}

export function view(box: Markdown, stage: Stage) {
  const { data, selectable } = box.props;
  return html`<div ${frame(box, selectable ? 'markdown selectable' : 'markdown')}>
    ${guard([data, stage], () => blocks(box, stage))}
  </div>`;
}

export { markdownStyles as styles } from './markdown.styles.ts';
