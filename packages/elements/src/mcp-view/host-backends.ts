import type { Backends, LlmBackend } from '@fa-widget/runtime';
import type { App } from '@modelcontextprotocol/ext-apps';
import { NOTES, type Notes } from './notes.ts';

/** The protocol demands a number. */
const MOST_TOKENS = 4096;

function sampling(app: App): LlmBackend {
  return {
    async complete({ system, messages, onText }, { signal }) {
      const { content } = await app.createSamplingMessage(
        {
          systemPrompt: system,
          messages: messages.map(({ role, content: text }) => ({
            role,
            content: { type: 'text', text },
          })),
          includeContext: 'none',
          maxTokens: MOST_TOKENS,
        },
        { signal },
      );
      const reply = content.type === 'text' ? content.text : '';
      onText?.(reply);
      return reply;
    },
  };
}

/** What the host does for a widget. Where it cannot, the user gets the text to take by hand. */
export function hostBackends(app: App, notes: Notes): Backends {
  const { openLinks, downloadFile, sampling: samples } = app.getHostCapabilities() ?? {};
  return {
    llm: samples && sampling(app),

    async openUrl({ url }) {
      if (openLinks) return !(await app.openLink({ url })).isError;
      notes.show('take', { text: NOTES.noLinks, quote: url });
      return false;
    },

    async download({ name, mediaType: mimeType, text }) {
      if (!downloadFile) {
        notes.show('take', { text: NOTES.noDownloads(name), quote: text });
        throw new Error('this client cannot save files');
      }
      const resource = { uri: `file:///${encodeURIComponent(name)}`, mimeType, text };
      const { isError } = await app.downloadFile({ contents: [{ type: 'resource', resource }] });
      if (isError) throw new Error('the client did not save the file');
    },
  };
}
