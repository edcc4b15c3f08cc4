const HEAD_LENGTH = 1024;

/** Only a form that a browser cannot read in any other way. */
const PLAIN_DATA_URL = /^data:([a-z\d/.+-]+);base64,([A-Za-z\d+/]*)={0,2}$/;

/** A file or, where that spares a `fetch` which the page's policy may forbid, its start. */
async function fileAt(url: string): Promise<Blob> {
  const [, type, base64] = PLAIN_DATA_URL.exec(url) ?? [];
  if (base64 === undefined) return (await fetch(url)).blob();
  const start = atob(base64.slice(0, 2 * HEAD_LENGTH));
  return new Blob([Uint8Array.from(start, (byte) => byte.charCodeAt(0))], { type });
}

/**
 * Whether a file that the widget supplied is a streaming playlist. A browser would request the
 * URLs in one, whatever its name or type, without asking anyone.
 */
export async function isPlaylist(url: string) {
  if (!/^(data|blob):/i.test(url)) return false;
  const file = await fileAt(url);
  const head = await file.slice(0, HEAD_LENGTH).text();
  // No clip starts like text, however long the padding before a playlist's first line.
  return /mpegurl|dash/.test(file.type) || /^[\s#<]|#EXTM3U/.test(head);
}
