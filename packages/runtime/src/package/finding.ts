import { type Finding, FINDING_CODES, type FindingCode } from './types.ts';

export function finding(
  code: FindingCode,
  message: string,
  { fatal = false, ...place }: { file?: string; line?: number; fatal?: boolean } = {},
): Finding {
  const where = [place.file, place.line].filter(Boolean).join(':');
  return {
    code,
    severity: FINDING_CODES[code],
    fatal,
    message: where ? `${where}: ${message}` : message,
    ...place,
  };
}
