import { changeActions, withinRange, type BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { colorCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import { disabledContent, disabledFill } from '../../theme/material.ts';

/** How much of the range each key moves. */
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 0.05,
  ArrowUp: 0.05,
  ArrowLeft: -0.05,
  ArrowDown: -0.05,
};

class Slider extends StatefulView<BoxOf<'slider'>> {
  /** Where the keys have got to. A widget that rounds would otherwise undo each small step. */
  #keyed: number | undefined;

  /** The last value of the press under way, which Firefox gives again on release. */
  #pressed: { at?: number } | undefined;

  get #value() {
    return withinRange(this.box.props, this.box.props.value);
  }

  readonly #forgetKeys = () => (this.#keyed = undefined);

  readonly #onInput = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const chosen = input.valueAsNumber;
    input.valueAsNumber = this.#value;
    this.#forgetKeys();
    if (this.#pressed?.at === chosen) return;
    if (this.#pressed) this.#pressed.at = chosen;
    this.stage.send(changeActions(this.box.props, chosen));
  };

  readonly #onKey = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const { props } = this.box;
    this.#keyed = withinRange(props, (this.#keyed ?? this.#value) + step * (props.max - props.min));
    this.stage.send(changeActions(props, this.#keyed));
  };

  protected template() {
    const { min, max, color, onChange } = this.box.props;
    const share = max > min ? (this.#value - min) / (max - min) : 0;
    return html`<div ${frame(this.box, 'slider', `--_share:${share};${colorCss('color', color)}`)}>
      <input
        type="range"
        step="any"
        min=${min}
        max=${max}
        data-unnamed=${this.stage.strings.unnamedSlider}
        ?disabled=${onChange === undefined}
        .value=${live(String(this.#value))}
        @pointerdown=${() => (this.#pressed = {})}
        @click=${() => (this.#pressed = undefined)}
        @input=${this.#onInput}
        @keydown=${this.#onKey}
        @blur=${this.#forgetKeys}
      />
    </div>`;
  }
}

export const slider = stateful(Slider);

// The native thumb is invisible and 48 px wide, which insets its travel by Material's 24 px.
export const sliderStyles = css`
  .slider {
    --_at: calc(24px + var(--_share) * (100% - 48px));
    --_rest: var(--_surface-container-highest);
    position: relative;
    color: var(--_primary);
  }
  .slider:not(.y-fill) {
    height: 48px;
  }
  .slider.slider:has(:disabled) {
    --_rest: ${disabledFill};
    color: ${disabledContent} !important;
  }
  .slider::before,
  .slider::after {
    content: '';
    position: absolute;
    pointer-events: none;
  }
  .slider::before {
    inset: calc(50% - 2px) 24px;
    border-radius: 2px;
    background: linear-gradient(90deg, currentColor calc(var(--_share) * 100%), var(--_rest) 0);
  }
  .slider::after {
    top: calc(50% - 10px);
    left: calc(var(--_at) - 10px);
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: currentColor;
  }
  .slider:has(:focus-visible)::after {
    outline: 2px solid;
    outline-offset: 2px;
  }
  .slider input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    touch-action: pan-y;
  }
  .slider input:enabled {
    cursor: pointer;
  }
  .slider input::-webkit-slider-thumb {
    appearance: none;
    width: 48px;
    height: 1px;
  }
  .slider input::-moz-range-thumb {
    width: 48px;
    height: 1px;
    border: 0;
  }
`;
