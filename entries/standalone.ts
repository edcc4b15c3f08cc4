// A plain page has no other entry to import, so this one also holds the chat session and the tools.
export * from './elements.ts';
export * from './index.ts';
