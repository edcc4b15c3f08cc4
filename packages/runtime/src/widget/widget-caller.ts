import type { WidgetStore } from '@fa-widget/core';
import type { Backends, SecretsBackend } from '../backends/index.ts';
import type { Caller } from '../services/caller.ts';
import { memorySecrets } from '../services/secrets.ts';
import type { WidgetStorage } from '../storage/widget-storage.ts';
import type { AgentLine } from './agent-line.ts';
import type { WidgetParts } from './parts.ts';

interface Loaded extends Pick<Caller, 'noteEffect'> {
  currentRun: Caller['currentRun'];
  agent: AgentLine;
  scope: string;
  storage: WidgetStorage;
  now(): number;
}

const secretsByStore = new WeakMap<WidgetStore, Map<string, SecretsBackend>>();

function defaultSecrets({ host, limits }: WidgetParts, scope: string): SecretsBackend {
  const byScope = secretsByStore.get(host.store) ?? new Map<string, SecretsBackend>();
  const secrets = byScope.get(scope) ?? memorySecrets(limits.secretsBytes);
  secretsByStore.set(host.store, byScope.set(scope, secrets));
  return secrets;
}

/** The widget, as its services see it. */
export function callerOf(parts: WidgetParts, loaded: Loaded): Caller {
  const { host, surface, limits, masks, touches, access, status, journal } = parts;
  const { agent, scope, storage, now, noteEffect } = loaded;
  return {
    id: host.id,
    title: masks.redact(host.title),
    surface,
    limits,
    files: access.files,
    extensions: parts.extensions,
    get backends(): Backends {
      return parts.backends;
    },
    defaultSecrets: () => defaultSecrets(parts, scope),
    get allowUrl() {
      return access.options.allowUrl;
    },
    get allowedCommands() {
      return access.allowedCommands;
    },
    get promptDeclined() {
      return touches.promptDeclined;
    },
    set promptDeclined(declined) {
      touches.promptDeclined = declined;
    },
    noteEffect,
    setHandlesBack: (handlesBack) => status.update({ handlesBack }),
    close: () => journal.announce('close', undefined),
    has: (flag) => access.permissions.includes(flag),
    takeGesture: (use) => touches.takeGesture(use, now()),
    emit: (event, payload) => agent.emit(event, payload),
    command: (command) => journal.command(command),
    advise: (diagnostic) => journal.diagnose(diagnostic),
    currentRun: () => loaded.currentRun(),
    hasConsent: (key) => access.consents.has(key),
    rememberConsent(key) {
      if (access.consents.has(key)) return;
      storage.saveGrants({ keys: [...access.consents.add(key)] });
    },
    mask: masks.redact,
    addSecret: (value, whose) => masks.add(value, whose),
  };
}
