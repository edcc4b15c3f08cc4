import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Pool } from 'pg';

const { DATABASE_URL, SECRETS_KEY, DATA_DIR = '.data' } = process.env;

function localKey(): string {
  const file = `${DATA_DIR}/secrets.key`;
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('base64'), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}

function connect(): { database: Pool | string; key: string } {
  if (!DATABASE_URL) return { database: DATA_DIR, key: SECRETS_KEY || localKey() };
  if (!SECRETS_KEY) throw new Error('Set SECRETS_KEY beside DATABASE_URL. See README.md.');
  return { database: new Pool({ connectionString: DATABASE_URL }), key: SECRETS_KEY };
}

// Next bundles each route apart and reloads modules as you edit, so the one pool is a global.
const shared = globalThis as { chatDatabase?: ReturnType<typeof connect> };
export const openDatabase = () => (shared.chatDatabase ??= connect());
