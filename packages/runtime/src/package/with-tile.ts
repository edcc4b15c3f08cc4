import { assembleSource } from './assemble-source.ts';
import { followSourceMaps } from './follow-source-maps.ts';
import { resolvePath } from './paths.ts';
import { textReader } from './text-reader.ts';
import type { AppPackage, Finding } from './types.ts';

/** Adds the folder as the launcher runs it. A fault in one's scripts does not stop the other. */
export function withTile(app: AppPackage, mostBytes: number): AppPackage {
  const { manifest } = app;
  if (!manifest.tile) return app;
  const entries = [resolvePath(manifest.tile.entry) ?? manifest.tile.entry];
  const findings: Finding[] = [];
  const { source, ...assembled } = assembleSource(
    entries,
    textReader(app.file, findings),
    mostBytes,
  );
  findings.push(...assembled.findings);
  const missing = app.findings
    .filter(({ code }) => code === 'tile_entry_missing')
    .map((found) => ({ ...found, fatal: true }));
  const known = new Set(app.findings.map(({ message }) => message));
  const forApp = findings
    .filter(({ message }) => !known.has(message))
    .map((found) => ({ ...found, fatal: false }));
  return {
    ...app,
    findings: [...app.findings, ...forApp],
    tile: {
      ...app,
      manifest: { ...manifest, entries },
      source: followSourceMaps(source, app.file),
      findings: [...missing, ...findings],
    },
  };
}
