import type { BoxOf } from '@fa-widget/tree';
import brokenImage from '@material-design-icons/svg/filled/broken_image.svg?raw';
import imageNotSupported from '@material-design-icons/svg/filled/image_not_supported.svg?raw';
import { css, html } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { locate, type Located } from '../../../drawing/resource.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { materialIcon } from '../../../icons/icon.ts';
import { missingPicture, picture, pictureStyles } from './picture.ts';

class Image extends StatefulView<BoxOf<'image'>> {
  #asked?: { source: string; stage: Stage };
  /** Unset until the host answers. It then stays while the host looks for the next source. */
  #found?: Located;

  protected override changed() {
    const { box, stage } = this;
    const source = box.props.url;
    if (this.#asked?.source === source && this.#asked.stage === stage) return;
    const asked = (this.#asked = { source, stage });
    const answer = source ? locate(source, box, stage) : undefined;
    if (!(answer instanceof Promise)) return this.#settle(answer);
    void answer.then((found) => {
      if (this.#asked !== asked) return;
      this.#settle(found);
      this.redraw();
    });
  }

  protected override reconnected() {
    this.redraw();
  }

  #settle(found: Located | undefined) {
    this.#found = found;
    if (!found || !('missing' in found)) return;
    this.stage.report(this.box, {
      code: 'resource-failed',
      message: 'The picture of this image is missing or unreadable.',
      fix: 'Check its url: an http(s) URL, a data: URL, or a source that the host resolves.',
    });
  }

  readonly #onError = () => {
    this.#settle({ missing: true });
    this.redraw();
  };

  protected template() {
    const { box } = this;
    const found = this.#found;
    const onError = this.#onError;
    const { strings } = this.stage;
    if (!box.props.url) return html`<div ${frame(box, 'clear')}></div>`;
    if (!found) {
      return html`<div ${frame(box, 'box')}>
        <progress class="image-progress" aria-label=${strings.imageLoading}></progress>
      </div>`;
    }
    if ('missing' in found) return missingPicture(box, brokenImage, strings.imageMissing);
    if ('blockedHost' in found) {
      const label = strings.mediaBlocked(found.blockedHost);
      return html`<div
        ${frame(box, 'box image-blocked')}
        role="img"
        aria-label=${label}
        title=${label}
      >
        ${materialIcon(imageNotSupported)}<span>${found.blockedHost}</span>
      </div>`;
    }
    const style = box.props.filterQuality === 'none' ? 'image-rendering:pixelated;' : '';
    return picture(box, { url: found.url, style, onError });
  }
}

export const view = stateful(Image);

export const styles = css`
  ${pictureStyles}
  .image-progress {
    max-width: 100%;
    accent-color: var(--_primary);
  }
  .image-blocked {
    overflow: clip;
    background: var(--_surface-container-highest);
    color: var(--_on-surface-variant);
  }
  .image-blocked > .glyph {
    flex-shrink: 1;
    min-height: 0;
  }
  .image-blocked > span {
    max-width: 100%;
    padding: 0 4px;
    overflow-x: clip;
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
