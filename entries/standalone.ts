export {
  defaultStrings,
  FaApprovalPrompt,
  FaChat,
  FaSecretPrompt,
  FaTree,
  FaWidget,
} from '@fa-widget/elements/on-demand';
export type {
  AppLibrary,
  FaCloseEvent,
  FaDiagnosticEvent,
  FaErrorEvent,
  FaMessageEvent,
  FaOpenEvent,
  FaStartEvent,
  FaTranscriptEvent,
  RunningWidget,
  RuntimeOptions,
  Strings,
  Theme,
  WidgetError,
} from './elements.ts';
