import { pageMessageActions, type BoxOf } from '@fa-widget/tree';
import language from '@material-design-icons/svg/filled/language.svg?raw';
import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { frame } from '../../drawing/frame.ts';
import { locate } from '../../drawing/resource.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import { reportFailure } from './failure.ts';
import { placeholderStyles } from './placeholder.styles.ts';
import { placeholder } from './placeholder.ts';

export const MAX_MESSAGE_LENGTH = 2 ** 20;

/** The `data` of a `{type: 'jsr', data}` message, as a string. */
function valueOf(message: unknown) {
  try {
    const { type, data = '' } = (typeof message === 'string' ? JSON.parse(message) : message) as {
      type?: unknown;
      data?: unknown;
    };
    if (type !== 'jsr') return undefined;
    return typeof data === 'string' ? data : JSON.stringify(data);
  } catch {
    // Pages post many things that are meant for someone else.
    return undefined;
  }
}

class WebView extends StatefulView<BoxOf<'webView'>> {
  readonly #iframe = createRef<HTMLIFrameElement>();
  #page: { url: string } | { notice?: string } = {};
  #resources: unknown;

  // A sandboxed page's origin is "null", like any other's, so only its window tells it apart.
  readonly #onMessage = ({ source, data }: MessageEvent) => {
    if (!source || source !== this.#iframe.value?.contentWindow) return;
    const value = valueOf(data);
    if (value === undefined) return;
    if (value.length <= MAX_MESSAGE_LENGTH) {
      return this.stage.send(pageMessageActions(this.box.props, value));
    }
    this.stage.report(this.box, {
      code: 'differs-on-fa',
      message: `A page's message of more than ${MAX_MESSAGE_LENGTH} characters was dropped.`,
      fix: 'Have the page send less at a time.',
    });
  };

  #findPage() {
    const { box, stage } = this;
    const source = box.props.src.trim();
    if (!source) return {};
    // A page that the widget wrote could make any request, so it needs leave like a remote one.
    if (/^data:/i.test(source) && !stage.resources.allow?.(source)) {
      stage.report(box, {
        code: 'resource-blocked',
        message: 'This webView may not show a data: page, which could reach the network.',
        fix: 'Turn on the network permission, or have the page allow the URL with allowResource.',
      });
      return { notice: stage.strings.webPageBlocked };
    }
    const located = /^(https?:\/\/|data:)/i.test(source) ? locate(source, box, stage) : {};
    if ('url' in located) return { url: located.url as string };
    if ('blockedHost' in located) {
      return { notice: stage.strings.mediaBlocked(located.blockedHost as string) };
    }
    const problem = { reason: 'it is not a web address', fix: 'Give an https: URL.' };
    return { notice: reportFailure(box, stage, source, problem) };
  }

  protected override changed(before: BoxOf<'webView'> | undefined) {
    if (!before && this.isConnected) this.reconnected();
    if (before?.props.src === this.box.props.src && this.#resources === this.stage.resources)
      return;
    this.#resources = this.stage.resources;
    this.#page = this.#findPage();
  }

  protected override reconnected() {
    addEventListener('message', this.#onMessage);
  }

  protected override disconnected() {
    removeEventListener('message', this.#onMessage);
  }

  // A new frame for each URL: changing `src` would add to the history of the host's tab.
  #framed(url: string) {
    return keyed(
      url,
      html`<iframe
        ${ref(this.#iframe)}
        class="web-page"
        title=${this.box.props.label ?? this.stage.strings.webPage}
        sandbox="allow-scripts allow-forms"
        referrerpolicy="no-referrer"
        src=${url}
      ></iframe>`,
    );
  }

  protected template() {
    const { box } = this;
    const page = this.#page;
    return html`<div ${frame(box, 'media')}>
      ${'url' in page ? this.#framed(page.url) : placeholder(language, page.notice ?? box.props.label)}
    </div>`;
  }
}

export const view = stateful(WebView);

export const styles = css`
  ${placeholderStyles}
  .web-page {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
    background: #fff;
    color-scheme: light;
  }
`;
