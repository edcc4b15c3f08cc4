export {
  defaultStrings,
  FaApprovalPrompt,
  FaChat,
  FaSecretPrompt,
  FaTree,
  FaWidget,
} from '@fa-widget/elements';
export type {
  FaCloseEvent,
  FaDiagnosticEvent,
  FaErrorEvent,
  FaMessageEvent,
  FaStartEvent,
  FaTranscriptEvent,
  RunningWidget,
  RuntimeOptions,
  Strings,
  Theme,
  WidgetError,
} from '@fa-widget/elements';
