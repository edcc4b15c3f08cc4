import { EngineWorker } from './host/engine-worker.ts';

const load = async () => (await import('virtual:fa-sandbox-module/plain')).default;

/**
 * Lets widgets run on a page whose policy forbids workers or WebAssembly: in the same QuickJS, as
 * plain JavaScript on the page's own thread. Where the worker can run, it still does.
 */
export function allowPlainEngine(): void {
  EngineWorker.loadFallback = load;
}
