/** What can go wrong with a widget: the `code` of a `WidgetError`, and what it means. */
export const ERROR_CODES = {
  'boot-failed': 'The engine could not start.',
  'boot-blocked-by-policy': "The page's Content Security Policy forbids the sandbox.",
  'boot-syntax': 'The source does not parse.',
  'boot-throws': 'The source threw while loading.',
  'boot-no-ui': 'The widget rendered nothing in time.',
  'handler-throws': 'An event handler threw or rejected.',
  'callback-throws': 'A timer or another callback threw.',
  'unhandled-rejection': 'A promise rejected and nothing caught it.',
  'show-error': 'The widget called jsr.showError.',
  'limit-time': 'One turn of widget code ran too long.',
  'limit-memory': 'The widget ran out of memory.',
  'limit-stack': 'The widget recursed too deeply.',
  'limit-tree': 'A tree was too large or too deep.',
  'limit-timers': 'The widget had too many timers.',
  'limit-calls': 'The widget made too many service calls.',
  'limit-output': 'The widget sent the page too much data at once.',
  'storage-corrupt':
    'A stored entry is not JSON. It is moved to `setAside`, and the other keys are read.',
  'storage-full':
    "A write would pass `storageBytes`, so it is dropped, the old value stays and the agent is told. Or the store's quota is reached, and the write is tried again.",
  'storage-newer-format': 'A later release wrote the stored data. It is left as it is.',
  'storage-unavailable':
    'The store is blocked, fails or stays silent. A failed write is tried again. A store that could not be read is not written to.',
  'app-no-tile': 'It was run as a launcher tile, and its manifest has no `widget`.',
  'app-not-saved':
    '"Save as app" failed: the page did not keep the app, or the storage could not be read.',
  'app-wrong-platform': "The app's manifest does not list the web.",
  'package-invalid': "The app's package has an error.",
} as const;

/** Why a service call fails: the `code` on its entry in the call log. */
export const REFUSAL_CODES = {
  'permission-off': 'The permission flag is off.',
  'bridge-no-backend': 'The embedder passed no backend for the service.',
  'bridge-os-refused': 'The backend was refused access to the data.',
  'bridge-bad-argument': 'An argument is missing, mistyped or out of range.',
  'bridge-unknown-method': 'No method has that name.',
  'bridge-backend-failed': 'The backend threw, or could not do what was asked.',
  'bridge-timed-out': 'The backend did not answer in time.',
  'emit-no-name': 'The event has no name.',
  'llm-unavailable': 'No model is connected, or it gave no reply.',
  'keys-unavailable': 'The host has no keys, or cannot prompt for one.',
  'keys-unknown': 'The host has no key of that name.',
  'keys-declined': 'The user dismissed the prompt.',
  'keys-consent-refused': 'The user would not let the widget read the key.',
  'theme-unavailable': 'Theme packs are not offered here.',
  'theme-unknown-pack': 'No theme pack has that id.',
  'asr-busy': 'A recording is already running.',
  'endpoint-unavailable': 'Media generation or transcription is not set up, or failed.',
  'exec-not-allowed': 'The manifest does not list the command.',
  'fetch-failed': 'The request failed, or its body was too slow, too large or not JSON.',
  'fetch-blocked': "The embedder's URL policy forbids the address.",
  'url-not-opened': 'The URL is of the wrong kind, or no user gesture led to it.',
  'no-gesture': 'No touch by the user led to the copy or the download.',
  'asset-missing': "The widget's folder has no such file.",
} as const;

/** What the runtime tells an author without failing: the `code` of a diagnostic. */
export const DIAGNOSTIC_CODES = {
  'emit-no-sink': 'An app emitted, and apps have no agent to tell.',
  'emit-rate-limited': 'The widget emitted too often without being touched.',
  'emit-on-replay': 'A replayed, restarted or woken widget emitted before being touched.',
  'sync-echo': "Copies of a widget kept answering each other's `state.sync` with a write.",
  'import-skipped': 'An import or include was left out of the source.',
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;
export type RefusalCode = keyof typeof REFUSAL_CODES;
export type DiagnosticCode = keyof typeof DIAGNOSTIC_CODES;
