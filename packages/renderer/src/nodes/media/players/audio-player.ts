import type { BoxOf } from '@fa-widget/tree';
import { html } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { ClipView } from './clip-view.ts';

type PlayerBox = BoxOf<'audio_player'>;

const GESTURES = ['pointerup', 'keydown'];

class AudioPlayer extends ClipView<PlayerBox> {
  protected readonly media = document.createElement('audio');
  #waiting: AbortController | undefined;
  /** The `seekToMs` that has been applied, which a new clip does not apply again. */
  #sought: number | undefined;

  protected override changed(before: PlayerBox | undefined) {
    super.changed(before);
    const { playing, volume, seekToMs } = this.box.props;
    this.media.volume = volume;
    if (!this.media.src) return;
    if (seekToMs !== before?.props.seekToMs) this.#seek();
    if (playing !== before?.props.playing) this.#follow();
  }

  protected override disconnected() {
    super.disconnected();
    this.#waiting?.abort();
  }

  protected started() {
    if (this.box.props.seekToMs !== this.#sought) this.#seek();
    this.#follow();
  }

  #seek() {
    this.#sought = this.box.props.seekToMs;
    if (this.#sought !== undefined) this.media.currentTime = this.#sought / 1000;
  }

  #follow() {
    this.#waiting?.abort();
    if (this.box.props.playing) this.play();
    else this.media.pause();
  }

  // It has no button, so a sound that the browser held back starts at the user's next gesture.
  protected override play() {
    this.media.play().catch((error: DOMException) => {
      if (error.name !== 'NotAllowedError' || !this.isConnected) return;
      this.#waiting?.abort();
      const { signal } = (this.#waiting = new AbortController());
      for (const type of GESTURES) {
        this.stage.host.addEventListener(type, () => this.#follow(), { signal, capture: true });
      }
    });
  }

  protected template() {
    return html`<div ${frame(this.box, 'clear')}>${this.media}</div>`;
  }
}

export const view = stateful(AudioPlayer);
