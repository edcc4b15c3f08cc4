import which from 'which';

export const VIEWPORT = { width: 1260, height: 1000 };

/** A browser with one page. Each engine speaks another protocol, and this is all that tests need. */
export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Resolves the value of an expression, which may be a promise. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** Presses each key in turn: a character, a name such as `Enter`, or `Control+a`. */
  press(keys: string[]): Promise<unknown>;
  /** The viewport, as a PNG file. */
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export function findProgram(variable: string, commands: string[], debianPackage: string) {
  const onPath = commands.map((command) => which.sync(command, { nothrow: true }));
  const found = process.env[variable] || onPath.find(Boolean);
  if (found) return found;
  throw new Error(
    `${commands[0]} was not found. Install it (Debian: "apt-get install ${debianPackage}") and put it on PATH, or set ${variable} to its executable.`,
  );
}
