import { assetOf } from '../package/assets.ts';
import { resolvePath } from '../package/paths.ts';
import type { AppPackage } from '../package/types.ts';

/** No HTML: an object URL has the page's origin. */
const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  svg: 'image/svg+xml',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  weba: 'audio/webm',
  mp4: 'video/mp4',
  mov: 'video/quicktime',
  webm: 'video/webm',
};

const UNKNOWN_TYPE = 'application/octet-stream';
/** Recorders and providers have more of these than the list above, and none can hold a page. */
const CLIP_TYPE = /^(audio|video)\/[\w.-]+(;|$)/;

/** The files that a widget can name: those of its folder, and those that services made for it. */
export class WidgetFiles {
  /** For a page whose policy allows `data:` and not `blob:`. */
  static prefersDataUrls = false;

  readonly #made = new Map<string, Blob | Uint8Array>();
  readonly #urls = new Map<string, string>();
  #folder: AppPackage | undefined;

  setFolder(folder: AppPackage | undefined): void {
    this.#folder = folder;
    this.revokeUrls();
  }

  /** Keeps a file under a new path that starts with `stem`, and returns that path. */
  async add(stem: string, file: Blob): Promise<string> {
    const extension =
      Object.keys(MEDIA_TYPES).find((key) => file.type.split(';')[0] === MEDIA_TYPES[key]) ?? 'bin';
    // An object URL serves a file as its type, so one that we do not know must not keep it.
    const known = extension !== 'bin' || CLIP_TYPE.test(file.type);
    const content =
      extension === 'svg'
        ? new Uint8Array(await file.arrayBuffer())
        : file.slice(0, file.size, known ? file.type : UNKNOWN_TYPE);
    const path = `${stem}-${this.#made.size + 1}.${extension}`;
    this.#made.set(path, content);
    return path;
  }

  blob(reference: string): Blob | undefined {
    const path = pathOf(reference);
    const content = this.#content(path);
    if (content === undefined || content instanceof Blob) return content;
    return new Blob([content as BlobPart], { type: typeOf(path) });
  }

  url(reference: string): string | undefined {
    const path = pathOf(reference);
    const url = this.#urls.get(path) ?? this.#makeUrl(path);
    if (url) this.#urls.set(path, url);
    return url;
  }

  revokeUrls(): void {
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
    this.#urls.clear();
  }

  #content(path: string): Blob | Uint8Array | string | undefined {
    return this.#made.get(path) ?? (this.#folder && assetOf(this.#folder, path));
  }

  #makeUrl(path: string): string | undefined {
    const [type, content] = [typeOf(path), this.#content(path)];
    // Opened in a tab of its own, an SVG at an object URL could run script as this page.
    const asData = type === MEDIA_TYPES.svg || WidgetFiles.prefersDataUrls;
    if (asData && content !== undefined && !(content instanceof Blob)) {
      const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
    }
    const file = this.blob(path);
    return file && URL.createObjectURL(file);
  }
}

/** A path outside the folder becomes one that names nothing. */
function pathOf(reference: string): string {
  return resolvePath(reference.replace(/^(file|asset):/, '')) ?? '..';
}

function typeOf(path: string): string {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return Object.hasOwn(MEDIA_TYPES, extension) ? MEDIA_TYPES[extension]! : UNKNOWN_TYPE;
}
