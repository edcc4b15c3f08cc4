'use client';

export {
  FaApprovalPrompt,
  FaChat,
  FaSecretPrompt,
  FaTree,
  FaWidget,
} from '@fa-widget/elements/react';
