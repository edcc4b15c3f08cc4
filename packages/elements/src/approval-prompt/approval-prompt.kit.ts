import { css } from 'lit';
import { argumentsText } from '../internal/arguments-text.ts';
import { baseStyles } from '../internal/base.styles.ts';
import { sheetStyles } from '../internal/sheet.styles.ts';
import { sheet } from '../internal/sheet.ts';

export const approvalPromptKit = {
  styles: [
    baseStyles,
    sheetStyles,
    css`
      :host {
        display: contents;
      }
      .quoted {
        max-height: 20em;
      }
    `,
  ],
  argumentsText,
  sheet,
};
