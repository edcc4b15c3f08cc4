/** A file's text without a byte order mark and with `\n` line ends. Throws unless it is UTF-8. */
export function cleanText(content: string | Uint8Array): string {
  const text =
    typeof content === 'string'
      ? content
      : new TextDecoder('utf-8', { fatal: true }).decode(content);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function byteLength(content: string | Uint8Array): number {
  return (typeof content === 'string' ? new TextEncoder().encode(content) : content).length;
}
