import { videoErrorActions, type BoxOf } from '@fa-widget/tree';
import fullscreen from '@material-design-icons/svg/filled/fullscreen.svg?raw';
import videocam from '@material-design-icons/svg/filled/videocam.svg?raw';
import { css, html, nothing } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { placeholderStyles } from '../placeholder.styles.ts';
import { placeholder } from '../placeholder.ts';
import { ControlledClip, controlsStyles } from './controlled-clip.ts';

class Video extends ControlledClip<BoxOf<'video'>> {
  protected readonly media = Object.assign(document.createElement('video'), { playsInline: true });

  // The browser refuses in a frame that may not go full screen.
  readonly #enlarge = () => void this.media.requestFullscreen().catch(() => {});

  protected override failed(notice: string) {
    this.stage.send(videoErrorActions(this.box.props, notice));
  }

  protected template() {
    const { src, label, fit, controls, fullscreenButton } = this.box.props;
    const { strings } = this.stage;
    const isEmpty = this.notice !== undefined || !src.trim();
    const enlarge =
      fullscreenButton && document.fullscreenEnabled
        ? this.button(fullscreen, strings.fullScreen, this.#enlarge)
        : nothing;
    return html`<div ${frame(this.box, 'video')} role="group" aria-label=${label ?? strings.video}>
      <div class="video-picture ${fit} ${isEmpty ? 'empty' : ''}">
        ${isEmpty ? placeholder(videocam, this.notice ?? label) : this.media}
      </div>
      ${controls && !isEmpty ? this.controls(enlarge) : nothing}
    </div>`;
  }
}

export const view = stateful(Video);

export const styles = css`
  ${placeholderStyles}
  ${controlsStyles}
  .video,
  .video-picture {
    display: flex;
    flex-direction: column;
    overflow: clip;
  }
  .video-picture {
    position: relative;
    flex: auto;
    justify-content: center;
    align-items: center;
    min-height: 0;
  }
  .video-picture.empty {
    aspect-ratio: 16 / 9;
    width: 100%;
  }
  .video.x-free > .empty {
    min-width: 120px;
  }
  .video-picture > video {
    flex: auto;
    width: 100%;
    min-height: 0;
  }
  .video-picture.fill > video {
    object-fit: fill;
  }
  .video-picture.cover > video {
    object-fit: cover;
  }
  .video-picture.none > video {
    object-fit: none;
  }
  .video-picture.fitWidth > video {
    flex: none;
  }
  .video-picture.fitHeight > video {
    width: auto;
  }
`;
