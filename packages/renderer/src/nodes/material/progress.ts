import { css, html, nothing } from 'lit';
import { colorCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';

export const circularProgressIndicator: View<'circularProgressIndicator'> = (box, stage) => {
  const { size, strokeWidth, color } = box.props;
  return html`<div
    ${frame(box, 'spinner', colorCss('color', color))}
    role="progressbar"
    aria-label=${stage.strings.progress}
  >
    <svg viewBox="0 0 ${size} ${size}" stroke-width=${strokeWidth}>
      <circle cx="50%" cy="50%" r="50%" pathLength="100" />
    </svg>
  </div>`;
};

export const linearProgressIndicator: View<'linearProgressIndicator'> = (box, stage) => {
  const { value, color, backgroundColor } = box.props;
  const style = colorCss('color', color) + colorCss('background', backgroundColor);
  const isKnown = value !== undefined;
  return html`<div
    ${frame(box, 'progress', isKnown ? `${style}--_done:${value * 100}%;` : style)}
    role="progressbar"
    aria-label=${stage.strings.progress}
    aria-valuenow=${isKnown ? Math.round(value * 100) : nothing}
  ></div>`;
};

export const progressStyles = css`
  .spinner,
  .progress {
    position: relative;
    color: var(--_primary);
  }
  .spinner > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 75 100;
    animation:
      spinner-turn 2.2s linear infinite,
      spinner-sweep 1.33s ease-in-out infinite;
  }
  @keyframes spinner-turn {
    to {
      rotate: 1turn;
    }
  }
  @keyframes spinner-sweep {
    from {
      stroke-dasharray: 1 200;
    }
    50% {
      stroke-dashoffset: -12;
    }
    to {
      stroke-dashoffset: -99;
    }
  }
  .progress {
    overflow: clip;
    background: var(--_progress-track-color);
  }
  .progress.x-free {
    width: 120px;
  }
  .progress::before {
    content: '';
    display: block;
    width: var(--_done);
    height: 100%;
    background: currentColor;
  }
  .progress:not([aria-valuenow])::before {
    width: 50%;
    translate: 50%;
    animation: progress-slide 1.8s ease-in-out infinite;
  }
  @keyframes progress-slide {
    from {
      translate: -100%;
    }
    to {
      translate: 200%;
    }
  }
`;
