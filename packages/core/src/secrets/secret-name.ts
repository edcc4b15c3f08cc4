/** What a secret may be called: an UPPER_SNAKE environment variable. */
export const SECRET_NAME_PATTERN = /^[A-Z][A-Z0-9_]*$/;

export const SECRET_NAME_RULE = `name must be an UPPER_SNAKE env var name matching ${SECRET_NAME_PATTERN.source}`;

/** Introduces the secrets' names in the system prompt. */
export const SECRET_LIST_HEADING = 'Available secret env vars';
