import { aiSdkLlmBackend } from 'fa-widget-sdk/adapters';

/** What widgets may reach: here, only the chat's own model. */
export const backends = { llm: aiSdkLlmBackend('/api/llm') };

/** The browser's session runs on these, and the server's describes them to the model. */
export const sessionOptions = { backends, editing: true };
