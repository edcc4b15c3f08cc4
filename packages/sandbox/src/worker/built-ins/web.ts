import type { UrlParts } from '../../api/web-globals.ts';
import { URL_PARTS, type WebBuiltIns } from '../../guest-protocol.ts';

/** As in Chromium. */
const LONGEST_URL = 2 * 1024 * 1024;
/** Few enough to be the arguments of one call. */
const PIECE = 4096;

const partsOf = (url: URL) =>
  Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])) as unknown as UrlParts;

function bounded(text: string): string {
  if (text.length <= LONGEST_URL) return text;
  throw new RangeError(`A URL or its query has at most ${LONGEST_URL} characters.`);
}

/** Browsers word their errors in their own ways, and some repeat the input, which may be secret. */
function explained<Result>(message: string, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw Object.assign(new Error(message), { name: (error as Error).name });
  }
}

const INVALID_URL = 'Invalid URL. Give a whole one, such as https://example.com/, or a base.';

/** The work behind the `web` target's globals. None of it reaches the network or keeps anything. */
export const webBuiltIns: WebBuiltIns = {
  parseUrl(url, base) {
    bounded(url + (base ?? ''));
    return partsOf(
      explained(INVALID_URL, () => (base === null ? new URL(url) : new URL(url, base))),
    );
  },
  changeUrl(href, part, value) {
    bounded(href + value);
    const url = new URL(href);
    if (URL_PARTS.includes(part)) explained(INVALID_URL, () => Reflect.set(url, part, value));
    return partsOf(url);
  },
  parseQuery: (query) => [...new URLSearchParams(bounded(query))],
  writeQuery: (pairs) => new URLSearchParams(pairs).toString(),
  atob: (base64) => explained('The text given to atob is not base64.', () => atob(base64)),
  btoa: (latin1) =>
    explained(
      'btoa takes only Latin-1. For other text, write btoa(String.fromCharCode(...new TextEncoder().encode(text))).',
      () => btoa(latin1),
    ),
  encode(text) {
    const bytes = new TextEncoder().encode(text);
    let latin1 = '';
    for (let at = 0; at < bytes.length; at += PIECE) {
      latin1 += String.fromCharCode(...bytes.subarray(at, at + PIECE));
    }
    return latin1;
  },
  encodingOf: (label) => new TextDecoder(label).encoding,
  decode(latin1, encoding, options) {
    const bytes = new Uint8Array(latin1.length).map((_, at) => latin1.charCodeAt(at));
    return new TextDecoder(encoding, options).decode(bytes);
  },
};
