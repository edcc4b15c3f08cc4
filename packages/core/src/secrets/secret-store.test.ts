import { expect, test, vi } from 'vitest';
import { createSecretStore } from './secret-store.ts';

test('a secret joins the environment and the system prompt, however short', async () => {
  const secrets = createSecretStore();
  expect(secrets.systemPrompt()).toBe('');
  expect(await secrets.set('TOKEN', 'long-value')).toEqual({ persisted: false });
  await secrets.set('PIN', '12');
  expect(secrets.env()).toEqual({ TOKEN: 'long-value', PIN: '12' });
  expect(secrets.systemPrompt()).toBe('Available secret env vars: PIN, TOKEN');
});

test('replaced and deleted values stay masked', async () => {
  const secrets = createSecretStore({ initial: { TOKEN: 'first-value' } });
  await secrets.set('TOKEN', 'second-value');
  await secrets.delete('TOKEN');
  expect(secrets.names()).toEqual([]);
  expect(secrets.redact('first-value second-value')).toBe('*** ***');
});

test('persisted is true only if the backing took the value', async () => {
  const save = vi.fn().mockRejectedValueOnce(new Error('disk full'));
  const secrets = createSecretStore({ backing: { save } });
  expect(await secrets.set('A', 'value-a')).toEqual({ persisted: false });
  expect(await secrets.set('B', 'value-b')).toEqual({ persisted: true });
  expect(await secrets.set('C', 'value-c', { persist: false })).toEqual({ persisted: false });
  expect(save).toHaveBeenCalledTimes(2);
  expect(secrets.names()).toEqual(['A', 'B', 'C']);
});

test('saved secrets beat initial ones, but not those set while loading', async () => {
  const backing = { save() {}, load: async () => ({ A: 'saved', B: 'saved' }) };
  const secrets = createSecretStore({ initial: { A: 'initial' }, backing });
  await Promise.all([secrets.set('B', 'newer'), secrets.ready]);
  expect(secrets.env()).toEqual({ A: 'saved', B: 'newer' });
});

test('a failed load is reported, and the store goes on', async () => {
  const backing = { save() {}, load: () => Promise.reject(new Error('locked')) };
  const secrets = createSecretStore({ backing });
  await secrets.ready;
  expect(secrets.loadError).toBe('locked');
});

test('neither an error nor the store as JSON shows a value', async () => {
  const save = (name, value) => Promise.reject(new Error(`bad ${value}`));
  const secrets = createSecretStore({
    initial: { B: 'sk-other' },
    backing: { save, required: true },
  });
  await expect(secrets.set('A', 'sk-value')).rejects.toThrow('A could not be stored: bad ***');
  await expect(secrets.set('sk-value', 'A')).rejects.toThrow(/^name must be .*\$$/);
  expect(JSON.stringify(secrets)).not.toContain('sk-');
});

test('a value of one line is trimmed, one of several is kept exactly, and a blank is refused', async () => {
  const secrets = createSecretStore();
  const pem = '-----BEGIN KEY-----\r\n  abcd\r\n-----END KEY-----\n';
  await secrets.set('TOKEN', ' ab cd\r\n');
  await secrets.set('PEM', pem);
  await expect(secrets.set('TOKEN', ' \n\t\n')).rejects.toThrow('must not be empty');
  expect(secrets.env()).toEqual({ TOKEN: 'ab cd', PEM: pem });
});
