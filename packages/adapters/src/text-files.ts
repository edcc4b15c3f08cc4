import type { Redaction } from '@fa-widget/core';

const TEXT_TYPE = /^text\b|[/+](json|xml|yaml|x-yaml|toml|javascript|x-sh|x-pem-file)\b/i;
const DATA_URL = /^(data:([^,\s]*);base64,)([\w+/=]*)$/;

export const isTextType = (mediaType: unknown): boolean =>
  typeof mediaType === 'string' && TEXT_TYPE.test(mediaType);

export const isDataUrl = (text: string): boolean => DATA_URL.test(text);

/** The same object if the bytes hold no secret. */
function maskBytes(bytes: Uint8Array, secrets: Redaction): Uint8Array {
  // Notepad and PowerShell save UTF-16, which they mark.
  const mark = bytes[0]! * 256 + bytes[1]!;
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  const masked = secrets.redact(text);
  return masked === text ? bytes : new TextEncoder().encode(masked);
}

function maskBase64(base64: string, secrets: Redaction): string {
  let bytes: Uint8Array;
  try {
    bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  } catch {
    return secrets.redact(base64);
  }
  const masked = maskBytes(bytes, secrets);
  if (masked === bytes) return base64;
  return btoa(Array.from(masked, (byte) => String.fromCharCode(byte)).join(''));
}

/** Masks inside a data URL of text. Other files are left whole, since an edit would break them. */
export function maskDataUrl(url: string, secrets: Redaction): string {
  const [, start, mediaType, base64] = DATA_URL.exec(url)!;
  return isTextType(mediaType) ? start + maskBase64(base64!, secrets) : url;
}

/** Masks a text file that is given as bytes, base64 or a data URL. */
export function maskTextFile(data: string | Uint8Array, secrets: Redaction): string | Uint8Array {
  if (typeof data !== 'string') return maskBytes(data, secrets);
  return isDataUrl(data) ? maskDataUrl(data, secrets) : maskBase64(data, secrets);
}
