export { isComposing } from './composition.ts';
export { fitToText, growsWithText } from './grow-with-text.ts';
