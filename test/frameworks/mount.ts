import { execFileSync } from 'node:child_process';
import { compile } from 'svelte/compiler';
import { onTestFinished } from 'vitest';
import { createApp, nextTick, reactive } from 'vue';

// Each renders a template over `values`, and returns a function that changes some of them.

const holder = () => document.body.appendChild(document.createElement('div'));

export function mountVue(template: string, values = {}) {
  const state = reactive(values);
  const app = createApp({ template, setup: () => state });
  app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('fa-');
  app.mount(holder());
  onTestFinished(() => app.unmount());
  return (changes) => nextTick(void Object.assign(state, changes));
}

/** In a process of its own, since esbuild does not start under jsdom. */
const bundle = (input: string) =>
  execFileSync(
    'node_modules/.bin/esbuild',
    ['--bundle', '--format=iife', '--global-name=bundled', '--conditions=production'],
    { input, encoding: 'utf8' },
  );

export function mountSvelte(template: string, values = {}) {
  const script = `<script>
    let { values } = $props();
    const state = $state(values);
    const { ${Object.keys(values).join()} } = $derived(state);
    export const change = (changes) => Object.assign(state, changes);
  </script>`;
  const { code } = compile(script + template, {}).js;
  const svelte = new Function(
    `${bundle(`${code}\nexport { flushSync, mount, unmount } from 'svelte';`)}; return bundled`,
  )();
  const app = svelte.mount(svelte.default, { target: holder(), props: { values } });
  svelte.flushSync();
  onTestFinished(() => svelte.unmount(app));
  return (changes) => svelte.flushSync(() => app.change(changes));
}
