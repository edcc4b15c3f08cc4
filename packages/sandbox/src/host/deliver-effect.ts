import { SANDBOX_DIAGNOSTICS } from '../diagnostics.ts';
import { parseUntrusted } from '../parse-untrusted.ts';
import type { SandboxHost } from '../types.ts';
import type { Effect } from '../worker-protocol.ts';
import type { Calls } from './calls.ts';

export function deliverEffect(effect: Effect, host: SandboxHost, calls: Calls): void {
  switch (effect.type) {
    case 'call':
      return void calls.answer(effect.callId, effect.method, parseUntrusted(effect.args));
    case 'openStorage':
      return calls.openStorage();
    case 'store':
      return host.store(effect.key, parseUntrusted(effect.value));
    case 'title':
      return host.title?.(effect.title);
    case 'state':
      return host.exportState?.(parseUntrusted(effect.state));
    case 'diagnostic': {
      const { code, message, fix } = SANDBOX_DIAGNOSTICS[effect.name];
      return host.diagnostic?.({ code, message, fix });
    }
    case 'nodeCommand': {
      const { node, nodeId } = effect;
      const { command, args } = Object(parseUntrusted(effect.call)) as Record<string, unknown>;
      if (typeof command !== 'string') return;
      return host.nodeCommand?.({ node, nodeId, command, args: Array.isArray(args) ? args : [] });
    }
  }
}
