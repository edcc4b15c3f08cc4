import { ENV } from './commands.ts';
import { startServer } from './start-server.ts';

/** Runs one of a Next app's scripts on a free port, until `stop`. */
export const startNext = (cwd, script, env = {}) =>
  startServer(['npm', 'run', script, '--', '--port', '0'], {
    cwd,
    env: { ...ENV, ...env },
    ready: /Local:\s+(\S+)[^]*Ready in/,
  });
