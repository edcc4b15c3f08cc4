import { finding } from './finding.ts';
import { cleanText } from './text.ts';
import type { AppPackage, Finding } from './types.ts';

/** Reads each file as text once, and reports one that is not. */
export function textReader(file: AppPackage['file'], findings: Finding[]) {
  const texts = new Map<string, string | undefined>();
  return (path: string): string | undefined => {
    const content = texts.has(path) ? undefined : file(path);
    try {
      if (content !== undefined) texts.set(path, cleanText(content));
    } catch {
      texts.set(path, undefined);
      findings.push(
        finding('file_not_utf8', 'This file is not UTF-8 text. Save it as UTF-8.', {
          file: path,
          fatal: true,
        }),
      );
    }
    return texts.get(path);
  };
}
