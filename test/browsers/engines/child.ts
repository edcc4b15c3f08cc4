import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starts a program with an empty home folder, which `argsFor` is given. */
export function startChild(program: string, argsFor: (home: string) => string[], env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'fa-browser-'));
  const child = spawn(program, argsFor(home), { env: { ...process.env, HOME: home, ...env } });
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const kill = () => child.kill();
  process.once('exit', kill);

  return {
    /** Resolves the first truthy value of `probe`, which is given all that was printed so far. */
    async until<Value>(probe: (output: string) => Value) {
      while (child.exitCode === null && child.signalCode === null) {
        const value = await probe(output);
        if (value) return value;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      throw new Error(`${program} ended before it was ready:\n${output}`);
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
