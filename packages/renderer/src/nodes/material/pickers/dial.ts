import { css, html } from 'lit';
import { typeScale } from '../../../theme/material.ts';

export interface Dial {
  label: string;
  /** How many values there are: 12 or 24 hours, or 60 minutes. */
  count: number;
  value: number;
  caption(value: number): string;
  set(value: number): void;
  /** The pointer was lifted, or Enter pressed. */
  done(): void;
}

const MARKS_PER_RING = 12;
/** Distances from the centre, as shares of the dial's width. */
const RINGS = [0.4, 0.25] as const;

const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 5,
  PageDown: -5,
};

/** The hours from 12 on lie on an inner ring. */
const perTurn = ({ count }: Dial) => (count === 24 ? 12 : count);

const placeCss = (dial: Dial, value: number) =>
  `--_turn:${(value / perTurn(dial)) % 1}turn;--_reach:${RINGS[value < perTurn(dial) ? 0 : 1] * 100}cqmin;`;

function valueAt({ clientX, clientY, currentTarget }: PointerEvent, dial: Dial) {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const x = (clientX - left) / width - 0.5;
  const y = (clientY - top) / width - 0.5;
  const steps = perTurn(dial);
  const value = Math.round((Math.atan2(x, -y) / (2 * Math.PI) + 1) * steps) % steps;
  const isInner = dial.count > steps && Math.hypot(x, y) < (RINGS[0] + RINGS[1]) / 2;
  return isInner ? value + steps : value;
}

export function clockDial(dial: Dial) {
  const { count, value } = dial;
  const onPress = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    dial.set(valueAt(event, dial));
  };
  const isPressed = ({ currentTarget, pointerId }: PointerEvent) =>
    (currentTarget as Element).hasPointerCapture(pointerId);
  const onKey = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step) dial.set((value + step + count) % count);
    else if (event.key === 'Enter') dial.done();
    else return;
    event.preventDefault();
  };
  const spacing = perTurn(dial) / MARKS_PER_RING;
  const marks = Array.from({ length: count / spacing }, (_, index) => index * spacing).map(
    (mark) =>
      html`<span
        class="dial-mark ${mark === value ? 'dial-chosen' : ''}"
        .style=${placeCss(dial, mark)}
        >${dial.caption(mark)}</span
      >`,
  );
  return html`<div class="box dial-room">
    <div
      class="dial"
      role="slider"
      tabindex="0"
      data-first-focus
      aria-label=${dial.label}
      aria-valuemin="0"
      aria-valuemax=${count - 1}
      aria-valuenow=${value}
      aria-valuetext=${dial.caption(value)}
      @pointerdown=${onPress}
      @pointermove=${(event: PointerEvent) => isPressed(event) && dial.set(valueAt(event, dial))}
      @pointerup=${(event: PointerEvent) => isPressed(event) && dial.done()}
      @keydown=${onKey}
    >
      <span class="dial-hand" .style=${placeCss(dial, value)}></span>${marks}
    </div>
  </div>`;
}

export const dialStyles = css`
  .dial-room {
    grid-area: dial;
    min-height: 140px;
    container-type: size;
  }
  .dial {
    ${typeScale.bodyLarge}
    --_knob: 17cqmin;
    position: relative;
    flex: none;
    width: 100cqmin;
    height: 100cqmin;
    border-radius: 50%;
    background:
      radial-gradient(circle, var(--_primary) 4px, transparent 4.5px),
      var(--_surface-container-highest);
    font-size: clamp(12px, 6.25cqmin, 16px);
    cursor: pointer;
    touch-action: none;
  }
  .dial-mark {
    position: absolute;
    inset: calc(50% - var(--_knob) / 2);
    border-radius: 50%;
    line-height: var(--_knob);
    text-align: center;
    translate: calc(sin(var(--_turn)) * var(--_reach)) calc(cos(var(--_turn)) * -1 * var(--_reach));
  }
  .dial-chosen {
    background: var(--_primary);
    color: var(--_on-primary);
  }
  .dial-hand {
    position: absolute;
    bottom: 50%;
    left: calc(50% - 1px);
    width: 2px;
    height: var(--_reach);
    background: var(--_primary);
    transform-origin: bottom;
    rotate: var(--_turn);
  }
  /* Between two marks the knob is a dot, which hides neither. */
  .dial-hand::before {
    content: '';
    position: absolute;
    inset: -5px -4px auto;
    height: 10px;
    border-radius: 50%;
    background: inherit;
  }
`;
