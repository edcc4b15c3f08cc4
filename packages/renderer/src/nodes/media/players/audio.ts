import type { BoxOf } from '@fa-widget/tree';
import audiotrack from '@material-design-icons/svg/filled/audiotrack.svg?raw';
import { css, html, nothing } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { placeholderStyles } from '../placeholder.styles.ts';
import { placeholder } from '../placeholder.ts';
import { ControlledClip, controlsStyles } from './controlled-clip.ts';

class Audio extends ControlledClip<BoxOf<'audio'>> {
  protected readonly media = document.createElement('audio');

  protected template() {
    const { title, label } = this.box.props;
    const name = label ?? title ?? this.stage.strings.audio;
    return html`<div ${frame(this.box, 'audio')} role="group" aria-label=${name}>
      ${title ? html`<div class="audio-title" dir="auto">${title}</div>` : nothing}
      ${this.notice === undefined ? this.controls() : placeholder(audiotrack, this.notice)}
      ${this.media}
    </div>`;
  }
}

export const view = stateful(Audio);

export const styles = css`
  ${placeholderStyles}
  ${controlsStyles}
  .audio {
    padding: 12px;
  }
  .audio-title {
    font-size: 13px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .audio > .media-placeholder {
    position: static;
    min-height: 80px;
  }
`;
