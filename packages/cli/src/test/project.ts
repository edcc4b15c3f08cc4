import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { main } from '../program.ts';

// Only a build can find itself by the package's name.
vi.mock('../shipped-files.ts', () => ({
  packageJson: () => JSON.parse(read(new URL('../../../../package.json', import.meta.url))),
}));

export const HELLO = `jsr.render({ type: 'text', data: 'Hello' });`;
export const MANIFEST = { id: 'app', name: 'App', version: '1.0.0', icon: '📦' };

/** Makes a folder with these files the current one, for the length of a test. */
export function project(files = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'fa-widget é ')));
  const before = process.cwd();
  process.chdir(home);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(home, { recursive: true });
  });
  write(files);
}

export function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content));
  }
}

export const read = (path) => readFileSync(path, 'utf8');

/** Runs the command in this process. */
export async function fa(...args) {
  let output = '';
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockImplementation((text) => Boolean((output += text))),
  );
  try {
    const code = await main(args);
    return { code, output, json: () => JSON.parse(output) };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** What `check` finds. */
export const problemsOf = async (...args) =>
  (await fa('check', '--json', ...args)).json().widgets.flatMap(({ problems }) => problems);
