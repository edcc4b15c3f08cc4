import { scriptSource } from '../package/script-source.ts';
import type { AppPackage, AssembledSource } from '../package/types.ts';
import { SURFACES, type WidgetSurface } from '../surfaces.ts';
import type { WidgetDiagnostic, WidgetError } from './types.ts';
import { NO_TILE, packageError } from './widget-error.ts';

/** A widget's source, ready to run. */
export interface WidgetCode {
  script: AssembledSource;
  appPackage?: AppPackage;
  /** Why it cannot be run. */
  error?: WidgetError;
  diagnostics: WidgetDiagnostic[];
  /** It names `state.sync`, or uses `jsr.view`, which takes that in. */
  takesSync: boolean;
  takesKeys: boolean;
}

const withScript = (script: AssembledSource) => ({
  script,
  takesSync: /state\.sync|\bjsr\s*\.\s*view\b/.test(script.code),
  takesKeys: script.code.includes('onKey'),
});

export function codeOf(source: string | AppPackage, surface: WidgetSurface): WidgetCode {
  if (!SURFACES[surface].launcher) return ownCode(source);
  if (typeof source !== 'string' && source.tile) {
    // A tile is there to show what its app stores, so it always hears of a change.
    return { ...ownCode(source.tile), takesSync: true };
  }
  const code = ownCode(source);
  return { ...code, error: code.error ?? NO_TILE };
}

function ownCode(source: string | AppPackage): WidgetCode {
  if (typeof source === 'string') return { ...withScript(scriptSource(source)), diagnostics: [] };
  const diagnostics = source.findings
    .filter(({ code }) => code === 'import_skipped')
    .map(({ message }) => ({
      code: 'import-skipped',
      message,
      fix: "Give the path, with its extension, from the importing file to one in the widget's folder.",
    }));
  return {
    ...withScript(source.source),
    appPackage: source,
    error: packageError(source),
    diagnostics,
  };
}
