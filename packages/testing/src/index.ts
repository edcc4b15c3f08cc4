export * from './agent/mock-secret-prompt.ts';
export * from './agent/scripted-agent.ts';
export * from './fakes/index.ts';
