import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

/** Runs a command until `stop`. It resolves once the output matches `ready`, whose group is the URL. */
export async function startServer([command, ...args], { cwd, env, ready }) {
  // Its own process group, so that `stop` reaches the server behind npm and its shell.
  const server = spawn(command, args, { cwd, env, detached: true });
  const closed = once(server, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        const found = ready.exec(output);
        if (found) resolve(found[1]);
      });
    }
    closed.then(
      () => reject(new Error(`"${command} ${args.join(' ')}" ended:\n${output}`)),
      reject,
    );
  });
  return {
    url,
    output: () => output,
    async stop() {
      process.kill(-server.pid, 'SIGKILL');
      await closed;
    },
  };
}
