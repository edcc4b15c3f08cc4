import type { BoxOf } from '@fa-widget/tree';
import checked from '@material-design-icons/svg/filled/check_box.svg?raw';
import unchecked from '@material-design-icons/svg/filled/check_box_outline_blank.svg?raw';
import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { frame } from '../../../drawing/frame.ts';
import { waitForDrawing } from '../../../drawing/pending-work.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { materialIcon } from '../../../icons/icon.ts';
import { PlainText } from '../../../prose/plain-text.ts';
import { inLaterSlice } from '../../../prose/slices.ts';
import { FALLBACKS } from './fallbacks.ts';
import { fillPicture } from './fill-picture.ts';
import { parseMarkdown, sanitize } from './parse-markdown.ts';
import { join, type Piece } from './pieces.ts';

type Markdown = BoxOf<'markdown'>;

function fillTask(place: HTMLElement, { strings }: Stage) {
  const isDone = place.dataset.task === 'done';
  place.role = 'img';
  place.ariaLabel = isDone ? strings.taskDone : strings.taskOpen;
  render(materialIcon(isDone ? checked : unchecked), place);
}

function contentOf(piece: Piece, box: Markdown, stage: Stage) {
  const content = document.importNode(sanitize(piece), true);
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

function blocks(box: Markdown, stage: Stage) {
  const { data } = box.props;
  const pieces = parseMarkdown(data);
  if (!pieces) {
    stage.report(box, FALLBACKS.markdown());
    return new PlainText(waitForDrawing).show(data);
  }
  const content = contentOf(pieces.shift()!, box, stage);
  let last = content.lastElementChild;
  const goOn = () => pieces.length > 0 && waitForDrawing(inLaterSlice(addPiece));
  function addPiece() {
    // Another text has taken its place.
    if (!last?.parentNode) return;
    const piece = pieces!.shift()!;
    last = join(last, contentOf(piece, box, stage), piece.depth);
    goOn();
  }
  goOn();
  return content;
}

export function view(box: Markdown, stage: Stage) {
  const { data, selectable } = box.props;
  return html`<div ${frame(box, selectable ? 'markdown selectable' : 'markdown')}>
    ${guard([data, stage], () => blocks(box, stage))}
  </div>`;
}

export { markdownStyles as styles } from './markdown.styles.ts';
