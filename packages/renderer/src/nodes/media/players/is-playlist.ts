const HEAD_LENGTH = 1024;

/**
 * Whether a file that the widget supplied is a streaming playlist. A browser would request the
 * URLs in one, whatever its name or type, without asking anyone.
 */
export async function isPlaylist(url: string) {
  if (!/^(data|blob):/i.test(url)) return false;
  const file = await (await fetch(url)).blob();
  const head = await file.slice(0, HEAD_LENGTH).text();
  // No clip starts like text, however long the padding before a playlist's first line.
  return /mpegurl|dash/.test(file.type) || /^[\s#<]|#EXTM3U/.test(head);
}
