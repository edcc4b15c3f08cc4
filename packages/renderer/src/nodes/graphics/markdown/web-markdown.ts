import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { frame } from '../../../drawing/frame.ts';
import { waitForDrawing } from '../../../drawing/pending-work.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { prose, type ProseHost } from '../../../prose/prose.ts';
import { FALLBACKS } from './fallbacks.ts';
import { fillPicture } from './fill-picture.ts';

/** A running widget cancels the event, and opens the link by the rules of `jsr.openUrl`. */
function followLink(url: string, { host }: Stage) {
  const init = { detail: { url }, bubbles: true, composed: true, cancelable: true };
  if (host.dispatchEvent(new CustomEvent('fa-link', init))) open(url, '_blank', 'noreferrer');
}

class WebMarkdown extends StatefulView<BoxOf<'markdown'>> {
  #host: { stage: Stage; prose: ProseHost } | undefined;

  #hostFor(stage: Stage): ProseHost {
    return {
      strings: stage.strings,
      adopt: (sheet) => stage.adopt(sheet),
      openLink: (url) => followLink(url, stage),
      picture: (source, alt) =>
        guard([source, alt], () => {
          const place = document.createElement('span');
          fillPicture(place, source, alt, this.box, stage);
          return place;
        }),
      fallBack: (part, reason) => stage.report(this.box, FALLBACKS[part](reason)),
      waitFor: waitForDrawing,
    };
  }

  protected template() {
    const { box, stage } = this;
    if (this.#host?.stage !== stage) this.#host = { stage, prose: this.#hostFor(stage) };
    const classes = box.props.selectable ? 'web-markdown selectable' : 'web-markdown';
    return html`<div ${frame(box, classes)}>${prose(box.props.data, this.#host.prose)}</div>`;
  }
}

export const view = stateful(WebMarkdown);

export const styles = css`
  .web-markdown {
    color: var(--_on-surface);
    font-size: 14px;
    letter-spacing: 0.1px;
  }
  .web-markdown.selectable,
  .web-markdown pre {
    -webkit-user-select: text;
    user-select: text;
    cursor: text;
  }
`;
