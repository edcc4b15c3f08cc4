import type { Backends } from 'fa-widget-sdk';

/** What widgets may reach: here, only the chat's own model. */
export const backends: Backends = {
  llm: {
    async complete({ system, messages, onText }, { signal }) {
      const body = JSON.stringify({ system, messages });
      const response = await fetch('/api/llm', { method: 'POST', body, signal });
      if (!response.ok || !response.body) throw new Error(await response.text());

      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let reply = '';
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        reply += next.value;
        onText?.(next.value);
      }
      return reply;
    },
  },
};
