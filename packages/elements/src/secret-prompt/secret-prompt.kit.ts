import { baseStyles } from '../internal/base.styles.ts';
import { sheetStyles } from '../internal/sheet.styles.ts';
import { SecretForm } from './secret-form.ts';
import { secretPromptStyles } from './secret-prompt.styles.ts';

export const secretPromptKit = {
  styles: [baseStyles, sheetStyles, secretPromptStyles],
  SecretForm,
};
