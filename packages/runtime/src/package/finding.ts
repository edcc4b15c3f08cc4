import { type Finding, FINDING_CODES, type FindingCode } from './types.ts';

type Place = Pick<Finding, 'file' | 'line'>;

export function afterPlace(cause: string, { file, line }: Place): string {
  const where = [file, line].filter(Boolean).join(':');
  return where ? `${where}: ${cause}` : cause;
}

export function finding(
  code: FindingCode,
  cause: string,
  { fatal = false, ...place }: Place & { fatal?: boolean } = {},
): Finding {
  const message = afterPlace(cause, place);
  return { code, severity: FINDING_CODES[code], fatal, message, cause, ...place };
}
