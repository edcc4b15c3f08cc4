import type { BoxOf } from '@fa-widget/tree';
import pause from '@material-design-icons/svg/filled/pause.svg?raw';
import playArrow from '@material-design-icons/svg/filled/play_arrow.svg?raw';
import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { materialIcon } from '../../../icons/icon.ts';
import { disabledContent, typeScale } from '../../../theme/material.ts';
import { ClipView } from './clip-view.ts';

const PROGRESS_EVENTS = ['play', 'pause', 'timeupdate', 'durationchange', 'emptied'];
const KEY_SECONDS: Record<string, number> = {
  ArrowRight: 5,
  ArrowUp: 5,
  ArrowLeft: -5,
  ArrowDown: -5,
};

const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');
const clock = (seconds: number) => `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;

/** A clip that the user plays, pauses and seeks. */
export abstract class ControlledClip<
  B extends BoxOf<'video'> | BoxOf<'audio'>,
> extends ClipView<B> {
  readonly #toggle = () => (this.media.paused ? this.play() : this.media.pause());

  readonly #seek = ({ target }: Event) => {
    this.media.currentTime = (target as HTMLInputElement).valueAsNumber;
  };

  readonly #skip = (event: KeyboardEvent) => {
    const seconds = KEY_SECONDS[event.key];
    if (!seconds) return;
    event.preventDefault();
    this.media.currentTime += seconds;
  };

  protected override changed(before: B | undefined) {
    super.changed(before);
    if (before) return;
    for (const type of PROGRESS_EVENTS) this.media.addEventListener(type, () => this.redraw());
  }

  protected started() {
    if (this.box.props.autoPlay) this.play();
  }

  protected button(icon: string, label: string, onClick: () => void) {
    const isOff = this.notice !== undefined || !this.media.src;
    return html`<button class="box ink" aria-label=${label} ?disabled=${isOff} @click=${onClick}>
      ${materialIcon(icon)}
    </button>`;
  }

  protected controls(extra?: unknown) {
    const { paused, currentTime, duration } = this.media;
    const { strings } = this.stage;
    // A live stream has no end, and a clip that is still loading no known one.
    const length = Number.isFinite(duration) ? duration : 0;
    const time = `${clock(currentTime)} / ${clock(length)}`;
    return html`<div class="clip-controls">
      ${this.button(paused ? playArrow : pause, paused ? strings.play : strings.pause, this.#toggle)}
      <input
        type="range"
        step="any"
        max=${length}
        aria-label=${strings.seek}
        aria-valuetext=${time}
        ?disabled=${length === 0}
        .value=${live(String(currentTime))}
        @input=${this.#seek}
        @keydown=${this.#skip}
      />
      <span>${time}</span>${extra}
    </div>`;
  }
}

export const controlsStyles = css`
  .clip-controls {
    ${typeScale.bodySmall}
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .clip-controls button {
    --_icon-size: 24px;
    flex: none;
    width: 48px;
    height: 48px;
    border-radius: 50%;
  }
  .clip-controls button:disabled {
    color: ${disabledContent};
  }
  .clip-controls input {
    appearance: auto;
    flex: 1;
    min-width: 0;
    height: 24px;
    accent-color: var(--_primary);
  }
`;
