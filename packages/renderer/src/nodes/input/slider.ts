import {
  changeActions,
  isEnabled,
  nearestStop,
  stepOf,
  withinRange,
  type BoxOf,
} from '@fa-widget/tree';
import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { colorCss } from '../../css/values.ts';
import { forwardAt } from '../../drawing/direction.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import { disabledContent, disabledFill, faded } from '../../theme/material.ts';
import { captioned, errorOf, frameControl } from './captions.ts';

/** Without divisions, a key moves this share of the range. */
const KEY_SHARE = 0.05;

/** More stops than this are not marked. */
const MOST_TICKS = 24;

function stepsOfKey({ key, target }: KeyboardEvent) {
  const forward = forwardAt(target);
  return { ArrowRight: forward, ArrowLeft: -forward, ArrowUp: 1, ArrowDown: -1 }[key];
}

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
    const chosen = nearestStop(this.box.props, input.valueAsNumber);
    input.valueAsNumber = this.#value;
    // After Home or End, an arrow key may come before the widget has drawn the value.
    this.#keyed = this.#pressed ? undefined : chosen;
    if (this.#pressed?.at === chosen) return;
    if (this.#pressed) this.#pressed.at = chosen;
    this.stage.send(changeActions(this.box.props, chosen));
  };

  readonly #onKey = (event: KeyboardEvent) => {
    const steps = stepsOfKey(event);
    if (!steps) return;
    event.preventDefault();
    const { props } = this.box;
    const step = stepOf(props) ?? KEY_SHARE * (props.max - props.min);
    this.#keyed = nearestStop(props, (this.#keyed ?? this.#value) + steps * step);
    this.stage.send(changeActions(props, this.#keyed));
  };

  protected template() {
    const { props } = this.box;
    const { min, max, color, onChange, divisions } = props;
    const share = max > min ? (this.#value - min) / (max - min) : 0;
    const ticks = divisions && divisions <= MOST_TICKS ? `--_divisions:${divisions};` : '';
    const style = `--_share:${share};${ticks}${colorCss('color', color)}`;
    // The browser could not reach the last stop by a step that it must round, such as a sixth.
    const step = stepOf(props);
    const control = html`<div ${frameControl(this.box, ticks ? 'slider ticked' : 'slider', style)}>
      <input
        type="range"
        step=${step && Number.isInteger(step * 1000) ? step : 'any'}
        min=${min}
        max=${max}
        data-unnamed=${this.stage.strings.unnamedSlider}
        aria-invalid=${errorOf(this.box).invalid}
        aria-describedby=${errorOf(this.box).id}
        ?disabled=${onChange === undefined || !isEnabled(props)}
        .value=${live(String(this.#value))}
        @pointerdown=${() => (this.#pressed = {})}
        @click=${() => (this.#pressed = undefined)}
        @input=${this.#onInput}
        @keydown=${this.#onKey}
        @blur=${this.#forgetKeys}
      />
    </div>`;
    return captioned(this.box, control);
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
    background:
      var(--_ticks, none),
      linear-gradient(
        calc(var(--_forward) * 90deg),
        currentColor calc(var(--_share) * 100%),
        var(--_rest) 0
      );
  }
  .slider.ticked {
    --_ticks: linear-gradient(
        90deg,
        var(--_surface) 1px,
        transparent 0 calc(100% - 1px),
        var(--_surface) 0
      )
      0 0 / calc(100% / var(--_divisions)) 100%;
  }
  .captioned .slider {
    --_rest: ${faded('var(--_on-surface-variant)', 30)};
  }
  .caption + .slider {
    margin-top: -8px;
  }
  .slider::after {
    top: calc(50% - 10px);
    inset-inline-start: calc(var(--_at) - 10px);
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
