import { createComponent, type EventName } from '@lit/react';
import * as React from 'react';
import * as elements from './index.ts';

const on = <Name extends keyof HTMLElementEventMap>(name: Name) =>
  name as string as EventName<HTMLElementEventMap[Name]>;

const widgetEvents = {
  onFaMessage: on('fa-message'),
  onFaError: on('fa-error'),
  onFaDiagnostic: on('fa-diagnostic'),
  onFaStart: on('fa-start'),
};

export const FaTree = createComponent({
  react: React,
  tagName: 'fa-tree',
  displayName: 'FaTree',
  elementClass: elements.FaTree,
  events: { onFaAction: on('fa-action'), onFaDiagnostic: on('fa-diagnostic') },
});

export const FaWidget = createComponent({
  react: React,
  tagName: 'fa-widget',
  displayName: 'FaWidget',
  elementClass: elements.FaWidget,
  events: { ...widgetEvents, onFaClose: on('fa-close'), onFaOpen: on('fa-open') },
});

export const FaChat = createComponent({
  react: React,
  tagName: 'fa-chat',
  displayName: 'FaChat',
  elementClass: elements.FaChat,
  events: { ...widgetEvents, onFaTranscript: on('fa-transcript') },
});

export const FaSecretPrompt = createComponent({
  react: React,
  tagName: 'fa-secret-prompt',
  displayName: 'FaSecretPrompt',
  elementClass: elements.FaSecretPrompt,
});

export const FaApprovalPrompt = createComponent({
  react: React,
  tagName: 'fa-approval-prompt',
  displayName: 'FaApprovalPrompt',
  elementClass: elements.FaApprovalPrompt,
});
