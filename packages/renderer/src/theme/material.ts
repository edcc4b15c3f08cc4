import { css, unsafeCSS } from 'lit';
import { lineHeight } from '../css/text-style.ts';

const typeStyle = (size: number, height: number, weight: number, tracking: number) =>
  unsafeCSS(
    `font-size:${size}px;line-height:${lineHeight(height)};font-weight:${weight};letter-spacing:${tracking}px;`,
  );

/** Material 3's type scale, as declarations to put in a rule. */
export const typeScale = {
  bodyLarge: typeStyle(16, 1.5, 400, 0.5),
  bodyMedium: typeStyle(14, 1.43, 400, 0.25),
  bodySmall: typeStyle(12, 1.33, 400, 0.4),
  labelLarge: typeStyle(14, 1.43, 500, 0.1),
  labelMedium: typeStyle(12, 1.33, 500, 0.5),
  labelSmall: typeStyle(11, 1.45, 500, 0.5),
  titleMedium: typeStyle(16, 1.5, 500, 0.15),
  titleLarge: typeStyle(22, 1.27, 400, 0),
  headlineSmall: typeStyle(24, 1.33, 400, 0),
};

/** `color`, a CSS colour, at `percent` of its opacity. */
export const faded = (color: string, percent: number) =>
  unsafeCSS(`color-mix(in srgb, ${color} ${percent}%, transparent)`);

/** CSS's `light-dark()`, which Safari 17.4 lacks. */
export const lightDark = (light: string, dark: string) =>
  unsafeCSS(`color-mix(in srgb, ${dark} var(--_darkness), ${light})`);

export const disabledContent = faded('var(--_on-surface)', 38);
export const disabledFill = faded('var(--_on-surface)', 12);

/** Native controls without their own look, and `.ink`: the tint of hover, focus and press. */
export const controlStyles = css`
  :where(button, input, select, textarea) {
    appearance: none;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: inherit;
    font: inherit;
    letter-spacing: inherit;
    text-align: inherit;
    text-rendering: inherit;
  }
  :where(button:enabled) {
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--_primary);
    outline-offset: -2px;
  }
  .ink:where(:not(:disabled)):hover {
    background-image: linear-gradient(${faded('currentColor', 8)} 0 0);
  }
  .ink:where(:not(:disabled)):is(:active, :focus-visible) {
    background-image: linear-gradient(${faded('currentColor', 10)} 0 0);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      transition: none !important;
      animation: none !important;
    }
  }
`;
