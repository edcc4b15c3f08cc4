/** A missing id must never become one that all such callers share. */
export function checkUser(user: unknown): string {
  if (typeof user === 'string' && /^[^\0\p{Surrogate}]{1,256}$/u.test(user)) return user;
  throw new TypeError("user must be the signed-in user's id: a text of 1 to 256 characters.");
}
