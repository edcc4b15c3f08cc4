/**
 * The converter of every boolean property. Templates write `:full-screen="false"` as the text
 * "false", which HTML alone would read as on. Such a property also starts as `false`: only then
 * does Vue set it to `true` for a bare attribute.
 */
export const booleanAttribute = (value: string | null) => value !== null && value !== 'false';
