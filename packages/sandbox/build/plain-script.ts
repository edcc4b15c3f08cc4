import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const FLAGS = [
  '-O1',
  '--emscripten',
  '--enable-bulk-memory',
  '--enable-sign-ext',
  '--enable-nontrapping-float-to-int',
  '--enable-mutable-globals',
];
/** A few milliseconds' worth. */
const ROUNDS_PER_POLL = 200_000;

/** Binaryen takes about 15 s, so its output is kept. */
async function wasm2js(wasm: Buffer): Promise<string> {
  const manifest = createRequire(import.meta.url).resolve('binaryen/package.json');
  const binaryen = dirname(manifest);
  const hash = createHash('sha256').update(wasm).update(FLAGS.join());
  const cache = join(binaryen, '../.cache/fa-sandbox');
  const kept = join(cache, `${hash.update(await readFile(manifest)).digest('hex')}.js`);
  if (!existsSync(kept)) {
    await mkdir(cache, { recursive: true });
    const folder = await mkdtemp(join(cache, 'making-'));
    const [input, output] = [join(folder, 'in.wasm'), join(folder, 'out.js')];
    await writeFile(input, wasm);
    const command = [join(binaryen, 'bin/wasm2js'), input, ...FLAGS, '-o', output];
    await promisify(execFile)(process.execPath, command);
    await rename(output, kept);
    await rm(folder, { recursive: true });
  }
  return readFile(kept, 'utf8');
}

/**
 * The WebAssembly module as a JavaScript one, whose default export is `(imports, poll) => exports`.
 * Nothing can end the page's thread from outside, so every loop calls `poll` now and then.
 */
export async function plainScript(wasm: Buffer): Promise<string> {
  const script = (await wasm2js(wasm)).replaceAll(
    'while (1) {',
    'while (1) { if (--rounds < 0) pollAgain();',
  );
  return `export default function (imports, poll) {
    var rounds = ${ROUNDS_PER_POLL};
    function pollAgain() { rounds = ${ROUNDS_PER_POLL}; poll(); }
    ${script}
    return instantiate(imports);
  }`;
}
