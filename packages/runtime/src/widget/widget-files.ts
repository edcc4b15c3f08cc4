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

/** The files that a widget can name: those of its folder, and those that services made for it. */
export class WidgetFiles {
  readonly #made = new Map<string, Blob>();
  readonly #urls = new Map<string, string>();
  #folder: AppPackage['file'] | undefined;

  setFolder(folder: AppPackage['file'] | undefined): void {
    this.#folder = folder;
    this.revokeUrls();
  }

  /** Keeps a file under a new path that starts with `stem`, and returns that path. */
  add(stem: string, file: Blob): string {
    const extension =
      Object.keys(MEDIA_TYPES).find((key) => file.type.split(';')[0] === MEDIA_TYPES[key]) ?? 'bin';
    const path = `${stem}-${this.#made.size + 1}.${extension}`;
    this.#made.set(path, file);
    return path;
  }

  blob(reference: string): Blob | undefined {
    const path = pathOf(reference);
    const content = this.#made.get(path) ?? this.#folder?.(path);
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

  #makeUrl(path: string): string | undefined {
    const svg = typeOf(path) === MEDIA_TYPES.svg ? this.#folder?.(path) : undefined;
    if (svg !== undefined) {
      // Opened in a tab of its own, an SVG at an object URL could run script as this page.
      const bytes = typeof svg === 'string' ? new TextEncoder().encode(svg) : svg;
      return `data:${MEDIA_TYPES.svg};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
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
  return Object.hasOwn(MEDIA_TYPES, extension)
    ? MEDIA_TYPES[extension]!
    : 'application/octet-stream';
}
