/**
 * The plain path of `path` as seen from the file `from`, or `undefined` if it leaves the folder.
 * Accented letters are composed, because macOS stores names decomposed and editors type them whole.
 */
export function resolvePath(path: string, from = ''): string | undefined {
  if (/^([\\/]|[a-z]:)/i.test(path)) return undefined;
  const parts = from.split('/').slice(0, -1);
  for (const part of path.normalize('NFC').split(/[\\/]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Fa refuses these in a package, even where they would stay inside it. */
export function isUnsafePath(path: string): boolean {
  return resolvePath(path) === undefined || path.split(/[\\/]/).includes('..');
}
