/** The shortest stretch of base64 that is looked for: less would match ordinary text. */
const MIN_BASE64_LENGTH = 4;

const toBase64 = (bytes: number[]) => btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));

/**
 * Base64 packs three bytes at a time, so a value looks different at each of three offsets in a
 * longer text. The characters at either end also hold bits of its neighbours, and are left out,
 * except where the value ends the text.
 */
function base64Forms(bytes: Uint8Array): string[] {
  return [0, 1, 2]
    .flatMap((offset) => {
      const encoded = toBase64([...new Uint8Array(offset), ...bytes]);
      const start = Math.ceil((offset * 8) / 6);
      const end = Math.floor(((offset + bytes.length) * 8) / 6);
      const tail = encoded.slice(start);
      return [encoded.slice(start, end), tail, tail.replace(/=+$/, '')];
    })
    .filter((form) => form.length >= MIN_BASE64_LENGTH)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}

/** The texts that give `value` away. */
export function encodedForms(value: string): string[] {
  const bytes = new TextEncoder().encode(value);
  return [
    value,
    value.replaceAll(' ', '+'),
    JSON.stringify(value).slice(1, -1),
    // Through UTF-8, because encodeURIComponent throws on half a surrogate pair.
    encodeURIComponent(new TextDecoder().decode(bytes)),
    ...base64Forms(bytes),
  ];
}
