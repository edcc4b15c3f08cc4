import { isLongerThan } from '../text.ts';

/** Shorter values are not masked, because they would match ordinary text. */
export const MIN_MASKED_LENGTH = 4;

export const isMaskable = (value: string): boolean => isLongerThan(value, MIN_MASKED_LENGTH - 1);
