/** 1 where lines run to the right, and -1 where they run to the left. */
export const forwardAt = (target: EventTarget | null) =>
  getComputedStyle(target as Element).direction === 'rtl' ? -1 : 1;
