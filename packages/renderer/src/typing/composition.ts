const INPUT_METHOD_KEY_CODE = 229;

/**
 * Whether a key belongs to an input method, as the Enter that confirms Japanese text does. Safari
 * ends the composition before that key arrives, and marks the key only by its code.
 */
export const isComposing = (event: KeyboardEvent) =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
