/** What the sandbox tells an author about code that runs, but not as they may expect. */
export const SANDBOX_DIAGNOSTICS = {
  'top-level-handle-event': {
    message: 'Fa finds a top-level handleEvent only on the web; its native apps drop every event.',
    fix: 'Register it: jsr.onEvent(handleEvent).',
  },
  'no-event-handler': {
    message: 'An event was dropped, because the widget has no event handler.',
    fix: 'Register one: jsr.onEvent((actionId, payload) => { … }).',
  },
  'reserved-action': {
    message: 'Fa keeps the action ids "back" and "llm.delta" for itself: no handler sees them.',
    fix: 'Give the action another id, such as "go-back".',
  },
  'three-unavailable': {
    message: 'jsr.three needs a host that offers three.js, and this one does not.',
    fix: 'Draw with the scene3d node and jsr.scene3d.',
  },
  'audio-synth-unavailable': {
    message: 'jsr.audio.synth needs a host that takes rendered audio, and this one does not.',
    fix: 'Play a file with the audio node.',
  },
} as const;

export type SandboxDiagnosticCode = keyof typeof SANDBOX_DIAGNOSTICS;

export interface SandboxDiagnostic {
  code: SandboxDiagnosticCode;
  message: string;
  fix: string;
}
