const PLACEHOLDERS = { '<id>': 'dm-[a-z0-9]+', '<n>': '\\d+', '<stack>': '(?:\\s*at .+)+' };

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Whether `text` is exactly `quote`, but for its placeholders. */
export function isQuoted(text: string, quote: string): boolean {
  const pattern = quote
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/<(id|n|stack)>/g, (name) => PLACEHOLDERS[name as keyof typeof PLACEHOLDERS]);
  return new RegExp(`^${pattern}$`).test(text);
}
