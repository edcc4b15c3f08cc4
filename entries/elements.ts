export {
  defaultStrings,
  FaApprovalPrompt,
  FaChat,
  FaSecretPrompt,
  FaTree,
  FaWidget,
} from '@fa-widget/elements';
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
} from '@fa-widget/elements';
