import type { WidgetStore } from '@fa-widget/core';
import type { Backends, SecretsBackend } from '../backends/index.ts';
import type { RuntimeLimits } from '../limits.ts';
import type { Permission } from '../permissions.ts';
import type { Caller } from '../services/caller.ts';
import { memorySecrets } from '../services/secrets.ts';
import { SURFACES } from '../surfaces.ts';
import type { Journal } from './journal.ts';
import type { Masks } from './masks.ts';
import type { Owner } from './owner.ts';
import type { Touches } from './touches.ts';
import type { HostOptions, WidgetDiagnostic, WidgetSurface } from './types.ts';
import type { WidgetFiles } from './widget-files.ts';

/** What the services need of a running widget. */
export interface CallerParts extends Pick<Caller, 'noteEffect' | 'readStorage' | 'setHandlesBack'> {
  owner: Owner;
  scope: string;
  surface: WidgetSurface;
  limits: RuntimeLimits;
  journal: Journal;
  masks: Masks;
  touches: Touches;
  files: WidgetFiles;
  /** The keys that the user has let the widget read. */
  consents: Set<string>;
  options(): HostOptions;
  permissions(): readonly Permission[];
  allowedCommands(): readonly string[];
  now(): number;
  saveConsents(): void;
}

const NO_SINK: WidgetDiagnostic = {
  code: 'emit-no-sink',
  message: 'An emit was not sent, because only a chat widget has an agent to tell.',
  fix: 'Check `emitted` in the result, or run this as a chat widget.',
};

const secretsByStore = new WeakMap<WidgetStore, Map<string, SecretsBackend>>();

function defaultSecrets({ owner, scope, limits }: CallerParts): SecretsBackend {
  const byScope = secretsByStore.get(owner.store) ?? new Map<string, SecretsBackend>();
  const secrets = byScope.get(scope) ?? memorySecrets(limits.secretsBytes);
  secretsByStore.set(owner.store, byScope.set(scope, secrets));
  return secrets;
}

export function callerOf(parts: CallerParts): Caller {
  const { owner, surface, limits, journal, masks, touches, files, consents } = parts;
  return {
    id: owner.id,
    title: masks.redact(owner.title),
    surface,
    limits,
    files,
    get backends(): Backends {
      const { backends } = parts.options();
      // No getters here: V8 may keep one in the shape of the page's object, and with it the widget.
      return { ...backends, keys: backends?.keys ?? owner.keys };
    },
    defaultSecrets: () => defaultSecrets(parts),
    get allowUrl() {
      return parts.options().allowUrl;
    },
    get allowedCommands() {
      return parts.allowedCommands();
    },
    get promptDeclined() {
      return touches.promptDeclined;
    },
    set promptDeclined(declined) {
      touches.promptDeclined = declined;
    },
    noteEffect: parts.noteEffect,
    readStorage: parts.readStorage,
    setHandlesBack: parts.setHandlesBack,
    close: () => journal.announce('close', undefined),
    has: (flag) => parts.permissions().some((granted) => granted === flag),
    takeGesture: () => touches.takeGesture(parts.now()),
    emit(event, payload) {
      const refusal = SURFACES[surface].hasAgent ? touches.takeEmit() : NO_SINK;
      if (refusal) journal.diagnose(refusal);
      const text = refusal ? undefined : owner.emit(masks.redact(event), masks.redactJson(payload));
      if (text !== undefined) journal.record('message', text);
      return text !== undefined;
    },
    hasConsent: (key) => consents.has(key),
    rememberConsent(key) {
      if (consents.has(key)) return;
      consents.add(key);
      parts.saveConsents();
    },
    mask: masks.redact,
    addSecret: (value, whose) => masks.add(value, whose),
  };
}
