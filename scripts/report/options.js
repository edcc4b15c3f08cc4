import { closeSync, existsSync, openSync, readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';

/** A mistake in the command line. */
export class WrongCall extends Error {}

export function readGlobals(list) {
  if (!/^((theme:(light|dark)|width:\d+px|locale:[\w-]+)(;|$))*$/.test(list)) {
    throw new WrongCall(
      `--globals takes a list like "theme:dark;width:390px;locale:de" (got "${list}").`,
    );
  }
  return Object.fromEntries(list.match(/[^;]+/g)?.map((pair) => pair.split(':')) ?? []);
}

const CAUSES = { ENOENT: 'its folder does not exist', EISDIR: 'it is a folder' };

/** Tries the file before the run, and leaves an earlier report as it is. */
export function checkWritable(file) {
  const existed = existsSync(file);
  try {
    closeSync(openSync(file, 'a'));
  } catch (error) {
    throw new WrongCall(`--out cannot write ${file}: ${CAUSES[error.code] ?? error.message}.`);
  }
  if (!existed) rmSync(file);
}

const VERDICTS = z.record(
  z.string(),
  z.strictObject({
    result: z.enum(['passed', 'failed']).optional(),
    note: z.string().optional(),
    at: z.iso.datetime(),
  }),
);

/** A tester's verdicts, by path id. */
export function readVerdicts(file) {
  try {
    // The decoder drops a byte order mark.
    const json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    return new Map(Object.entries(VERDICTS.parse(json)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
    throw new WrongCall(
      `--verdicts takes the file from “Download verdicts” in the Overview. ${file} cannot be used:\n${cause}`,
    );
  }
}
