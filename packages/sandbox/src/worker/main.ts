// The worker's script.
import type { Request } from '../worker-protocol.ts';
import { loadWasmBuild } from './quickjs/wasm-build.ts';
import { serveRequests } from './serve-requests.ts';

const nodePort = globalThis.process?.getBuiltinModule('node:worker_threads').parentPort;
const take = serveRequests(loadWasmBuild(), (message) => (nodePort ?? self).postMessage(message), {
  keepsSpare: true,
});

if (nodePort) nodePort.on('message', take);
else self.onmessage = (event: MessageEvent<Request>) => take(event.data);
