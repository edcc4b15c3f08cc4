import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { ENV } from './commands.ts';

/** Runs one of a Next app's scripts on a free port, until `stop`. */
export async function startNext(cwd, script, env = {}) {
  const server = spawn('npm', ['run', script, '--', '--port', '0'], {
    cwd,
    env: { ...ENV, ...env },
    // Its own process group, so that `stop` reaches the server behind npm and its shell.
    detached: true,
  });
  const closed = once(server, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        if (output.includes('Ready in')) resolve(undefined);
      });
    }
    closed.then(() => reject(new Error(`"npm run ${script}" ended:\n${output}`)), reject);
  });
  return {
    url: /Local:\s+(\S+)/.exec(output)[1],
    output: () => output,
    async stop() {
      process.kill(-server.pid, 'SIGKILL');
      await closed;
    },
  };
}
