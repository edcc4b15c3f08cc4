<script setup>
import { createChatSession } from 'fa-widget-sdk';
import { scriptedAgent } from 'fa-widget-sdk/testing';
import { computed, ref } from 'vue';
import jsSource from '../widgets/my-order/widget.js?raw';
import { BRAND } from './brand.js';
import { extensions } from './extensions.js';

const session = createChatSession({ extensions });

// A real agent sends `session.systemPrompt()` to its model, which then writes such a widget.
const agent = scriptedAgent([], {
  otherwise: ({ message }) =>
    message.startsWith('[widget')
      ? 'I have passed that order on to the shop.'
      : { tool: 'dynamic_message', args: { title: 'My order', jsSource, heightHint: 280 } },
});

const darkness = matchMedia('(prefers-color-scheme: dark)');
const isDark = ref(darkness.matches);
darkness.addEventListener('change', ({ matches }) => (isDark.value = matches));
const theme = computed(() => (isDark.value ? BRAND.dark : BRAND.light));
const colours = computed(() =>
  Object.fromEntries(Object.entries(theme.value).map(([name, value]) => [`--shop-${name}`, value])),
);
</script>

<template>
  <main :style="colours">
    <h1>Kettle & Leaf</h1>
    <fa-chat
      :session="session"
      :agent="agent"
      :theme="theme"
      :permissions="['orders']"
      :strings="{ emptyChat: 'Ask where your order is.' }"
    />
    <details>
      <summary>What a model would be told</summary>
      <pre tabindex="0">{{ session.systemPrompt() }}</pre>
    </details>
  </main>
</template>

<style>
body {
  margin: 0;
  font:
    14px Inter,
    system-ui,
    sans-serif;
}
main {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  padding-inline: max(0px, 50% - 320px);
  background: var(--shop-background);
  color: var(--shop-text);
}
h1 {
  color: var(--shop-accent);
}
h1,
details {
  margin: 12px 16px;
}
fa-chat {
  flex: 1;
  min-height: 0;
}
pre {
  max-height: 40dvh;
  overflow: auto;
  white-space: pre-wrap;
}
</style>
