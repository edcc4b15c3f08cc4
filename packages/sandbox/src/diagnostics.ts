import type { Target } from '@fa-widget/core/target';
import type { WebGlobals } from './api/web-globals.ts';

// prettier-ignore
export const WEB_GLOBALS: (keyof WebGlobals)[] = [
  'structuredClone', 'URL', 'URLSearchParams', 'atob', 'btoa', 'TextEncoder', 'TextDecoder', 'crypto', 'queueMicrotask',
];

interface Declared {
  code: string;
  /** It is told only on this target. */
  target?: Target;
  message: string;
  fix: string;
}

/** What the sandbox tells an author about code that runs, but not as they may expect. */
export const SANDBOX_DIAGNOSTICS = {
  'top-level-handle-event': {
    code: 'top-level-handle-event',
    target: 'fa',
    message: 'Fa finds a top-level handleEvent only on the web; its native apps drop every event.',
    fix: 'Register it: jsr.onEvent(handleEvent).',
  },
  'no-event-handler': {
    code: 'no-event-handler',
    message: 'An event was dropped, because the widget has no event handler.',
    fix: 'Register one: jsr.onEvent((actionId, payload) => { … }).',
  },
  'reserved-action': {
    code: 'reserved-action',
    message: 'Fa keeps the action ids "back" and "llm.delta" for itself: no handler sees them.',
    fix: 'Give the action another id, such as "go-back".',
  },
  'three-unavailable': {
    code: 'three-unavailable',
    message: 'jsr.three needs a host that offers three.js, and this one does not.',
    fix: 'Draw with the scene3d node and jsr.scene3d.',
  },
  'audio-synth-unavailable': {
    code: 'audio-synth-unavailable',
    message: 'jsr.audio.synth needs a host that takes rendered audio, and this one does not.',
    fix: 'Play a file with the audio node.',
  },
  'view-action-id': {
    code: 'no-event-handler',
    message: 'An event was dropped, because its prop is a string and the widget uses jsr.view.',
    fix: 'Give the prop a function: onPressed: () => state.count++.',
  },
  view: {
    code: 'differs-on-fa',
    target: 'fa',
    message: 'Fa has no jsr.view: it belongs to the web target.',
    fix: 'Build the widget for Fa with `fa-widget pack`, which puts jsr.view into it.',
  },
  intl: {
    code: 'differs-on-fa',
    target: 'fa',
    message: 'Fa has Intl only where its engine is JavaScriptCore, and not on QuickJS.',
    fix: "Check typeof Intl !== 'undefined' first, or format the value by hand.",
  },
  'web-global': {
    code: 'differs-on-fa',
    target: 'fa',
    message: `Fa has none of ${WEB_GLOBALS.join(', ')}: they belong to the web target.`,
    fix: 'Do without it, or run the widget on the web target.',
  },
  'added-member': {
    code: 'differs-on-fa',
    target: 'fa',
    message: 'Fa has no jsr.copy or jsr.download: they belong to the web target.',
    fix: 'Run the widget on the web target, or show the text for the user to select.',
  },
} as const satisfies Record<string, Declared>;

export type SandboxDiagnosticName = keyof typeof SANDBOX_DIAGNOSTICS;
export type SandboxDiagnosticCode = (typeof SANDBOX_DIAGNOSTICS)[SandboxDiagnosticName]['code'];

export interface SandboxDiagnostic {
  code: SandboxDiagnosticCode;
  message: string;
  fix: string;
}

export const diagnosticsOn = (target: Target) =>
  Object.entries<Declared>(SANDBOX_DIAGNOSTICS)
    .filter(([, declared]) => (declared.target ?? target) === target)
    .map(([name]) => name as SandboxDiagnosticName);
