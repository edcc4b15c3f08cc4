export const OPENABLE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

/** The URL, if it is whole and of a kind that a widget or a model may send the user to. */
export function openableUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && OPENABLE_PROTOCOLS.includes(url.protocol) ? url : undefined;
}
