/** What a view is told until its box is laid out: the narrowest tile. It is then drawn again. */
export const FIRST_SIZE = { width: 320, height: 320 };
