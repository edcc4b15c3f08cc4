import { baseStyles } from '../internal/base.styles.ts';
import { isEscape } from '../internal/modal.ts';
import { sheetStyles } from '../internal/sheet.styles.ts';
import { sheet } from '../internal/sheet.ts';
import { secretPromptStyles } from './secret-prompt.styles.ts';

export const secretPromptKit = {
  styles: [baseStyles, sheetStyles, secretPromptStyles],
  isEscape,
  sheet,
};
