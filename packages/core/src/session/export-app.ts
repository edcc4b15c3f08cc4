import type { JsonObject } from '../json.ts';
import type { Redaction } from '../secrets/redactor.ts';
import type { Target } from '../target.ts';
import type { ChatWidget } from './chat-widgets.ts';

/** A chat widget as an app of its own. It holds no secret and no grant. */
export interface ExportedApp {
  /** The manifest's id, and the name for the folder. */
  id: string;
  name: string;
  files: { 'manifest.json': string; 'widget.js': string };
  /** A copy of the widget's storage, to give the app as its `initialState`. */
  storage: JsonObject;
  /** What the source was written for. Only `fa` runs in the Fa app as it is. */
  target: Target;
}

export interface ExportAppOptions {
  /** Whether you already have an app with this id. If so, a number is added. */
  isTaken?: (id: string) => boolean | Promise<boolean>;
}

const LONGEST_ID = 32;
const MOST_NAMESAKES = 99;
/** The release of Fa's runtime that Fa assumes where none is named. Its catalogue asks for one. */
const MIN_RUNTIME = '0.4.79';

export async function exportApp(
  widget: ChatWidget,
  storage: JsonObject,
  { redact }: Redaction,
  { isTaken = () => false }: ExportAppOptions,
): Promise<ExportedApp> {
  const name = redact(widget.title);
  const id = await freeId(name, isTaken);
  const manifest = {
    id,
    name,
    description: `Graduated from the "${name}" dynamic message.`,
    version: '1.0.0',
    minRuntime: MIN_RUNTIME,
    icon: '✨',
  };
  const files = {
    'manifest.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'widget.js': redact(widget.jsSource),
  };
  return { id, name, files, storage, target: widget.target ?? 'fa' };
}

async function freeId(title: string, isTaken: NonNullable<ExportAppOptions['isTaken']>) {
  const unaccented = title.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = (unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
  const stem = words.length > 1 ? words : 'app';
  for (let count = 1; count <= MOST_NAMESAKES; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const id = stem.slice(0, LONGEST_ID - suffix.length).replace(/-$/, '') + suffix;
    if (!(await isTaken(id))) return id;
  }
  throw new Error(`${MOST_NAMESAKES} apps are already named after "${title}". Remove one first.`);
}
