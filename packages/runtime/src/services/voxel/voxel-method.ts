import { builtIn } from '../access.ts';
import type { Caller } from '../caller.ts';
import { declareMethod, type Method } from '../method.ts';
import { Refusal } from '../refusal.ts';
import type { Worlds } from './worlds.ts';

const CALLS = ['attach', 'mesh', 'blocks', 'chunkRemove', 'camera'].map((call) => `voxel.${call}`);
const BINARY_CALLS = ['voxel.mesh.bin', 'voxel.blocks.bin'];

/** After this much meshing, the page gets a turn. */
const SLICE_MS = 20;

interface Queue {
  worlds: Promise<Worlds>;
  last: Promise<unknown>;
  spent: number;
}

const queues = new WeakMap<object, Queue>();

function queueOf(caller: Caller, run: object): Queue {
  const load = async () =>
    new (await import('./worlds.ts')).Worlds(
      (nodeId, command) => caller.command({ node: 'voxel', nodeId, ...command }),
      (message, fix) => caller.advise({ code: 'scene-command-ignored', message, fix }),
    );
  if (!queues.has(run)) queues.set(run, { worlds: load(), last: Promise.resolve(), spent: 0 });
  return queues.get(run)!;
}

// Internal, as a game makes these calls on every frame, and they would push all else from the log.
const answering = (name: string) =>
  declareMethod({
    name,
    doc: 'Builds the world that a voxel node draws.',
    ...builtIn,
    internal: true,
    read: (_, __, args) => args,
    run(_, args, { caller }) {
      const run = caller.currentRun();
      if (!run) return { ok: false };
      const queue = queueOf(caller, run);
      const answer = queue.last.then(async () => {
        const worlds = await queue.worlds;
        if (queue.spent > SLICE_MS) await new Promise((go) => setTimeout(go, (queue.spent = 0)));
        if (caller.currentRun() !== run) return { ok: false };
        const start = performance.now();
        const result = worlds.answer(name.slice('voxel.'.length), args);
        queue.spent += performance.now() - start;
        return result;
      });
      queue.last = answer.catch(() => {});
      return answer;
    },
  });

const unknown = (name: string) =>
  declareMethod({
    name: 'hostCall',
    doc: 'Refuses a voxel call that does not exist.',
    ...builtIn,
    run() {
      throw new Refusal('bridge-unknown-method', `unknown voxel call: ${name}`, {
        message: `jsr.hostCall was given "${name}", and there is no such call.`,
        fix: `Use one of: ${CALLS.join(', ')}.`,
      });
    },
  });

/** What answers `jsr.hostCall` under a name that begins with `voxel.`. */
export function voxelMethod(name: unknown): Method | undefined {
  if (typeof name !== 'string' || !name.startsWith('voxel.')) return undefined;
  return CALLS.includes(name) ? answering(name) : unknown(name);
}

export const binaryVoxelMethod = (name: unknown): Method | undefined =>
  BINARY_CALLS.includes(name as string) ? answering(name as string) : undefined;
