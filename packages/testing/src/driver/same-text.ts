/** Whether two texts read the same. An editor may save "é" as one character or as two. */
export const sameText = (a: string, b: string) => a === b || a.normalize() === b.normalize();

export const hasText = (texts: readonly string[], text: string) =>
  texts.some((other) => sameText(other, text));
