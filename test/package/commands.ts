import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '../..');

/** A user's environment: without what Vitest and `npm run` add to ours. */
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|NODE_PATH|VITEST.*|LLM_.*|DATABASE_URL|DATA_DIR|npm_config_local_prefix)$/.test(
          name,
        ),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Resolves what a command prints. If it fails, the error holds all of its output. */
export async function runWith(env, cwd, command, ...args) {
  try {
    const options = { cwd, env, maxBuffer: Infinity };
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const run = runWith.bind(undefined, ENV);

/** Runs a module's body in a project, and resolves what it returns. */
export async function evaluate(project, body) {
  const script = `console.log(JSON.stringify(await (async () => {${body}})()))`;
  return JSON.parse(await run(project, 'node', '--input-type=module', '--eval', script));
}

export async function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

export async function createProject(folder, ...packages) {
  await writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  await run(folder, 'npm', 'install', ...packages);
  return folder;
}
