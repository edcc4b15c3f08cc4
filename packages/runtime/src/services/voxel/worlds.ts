import type { VoxelCommand, VoxelMesh } from '@fa-widget/tree';
import type { Args } from '../arguments.ts';
import { keepWithin, VoxelRefusal } from './limits.ts';
import { meshBlocks } from './mesh-blocks.ts';
import {
  readBlocks,
  readCamera,
  readKey,
  readMesh,
  readPalette,
  unpack,
  type Blocks,
  type Tones,
} from './read-upload.ts';

interface Chunk {
  serial: number;
  triangles: number;
  blocks?: Blocks;
}

interface World {
  id: string;
  chunks: Map<string, Chunk>;
  palette: Map<number, Tones>;
}

/** Vertices that no triangle uses take memory too. */
const trianglesOf = ({ indices, positions }: VoxelMesh) =>
  Math.max(indices.length / 3, positions.length / 9);

function neighbourKeys(key: string) {
  const [, x, z] = /^(-?\d+),(-?\d+)$/.exec(key)?.map(Number) ?? [];
  if (x === undefined || z === undefined) return [];
  return [`${x - 1},${z}`, `${x + 1},${z}`, `${x},${z - 1}`, `${x},${z + 1}`];
}

/** The voxel worlds of one run of a widget. It keeps their blocks; the view keeps their triangles. */
export class Worlds {
  readonly #byId = new Map<string, World>();
  #lastSerial = 0;

  constructor(
    readonly send: (id: string, command: VoxelCommand) => void,
    readonly advise: (message: string, fix: string) => void,
  ) {}

  /** Answers `voxel.<call>`. A call that is refused changes nothing. */
  answer(call: string, args: Args): object {
    try {
      const [kind, isBinary] = call.split('.');
      return { ok: true, ...this.#run(kind, isBinary ? unpack(args.data, kind === 'mesh') : args) };
    } catch (error) {
      this.#tell(`voxel.${call} did nothing`, error);
      return { ok: false };
    }
  }

  #tell(outcome: string, error: unknown) {
    if (!(error instanceof VoxelRefusal)) throw error;
    this.advise(`${outcome}: ${error.message}.`, error.fix);
  }

  #run(kind: string | undefined, args: Args) {
    const world = this.#world(args);
    switch (kind) {
      case 'attach':
        return { blocks: true, bin: true };
      case 'camera':
        return this.send(world.id, { command: 'camera', args: [readCamera(args)] });
      case 'chunkRemove':
        return { removed: this.#remove(world, readKey(args)) };
      case 'mesh':
        return this.#replace(world, readKey(args), readMesh(args));
      default:
        return { faces: this.#putBlocks(world, readKey(args), args) };
    }
  }

  #world({ id: given }: Args): World {
    const id = typeof given === 'string' || typeof given === 'number' ? String(given) : 'default';
    if (!this.#byId.has(id)) {
      keepWithin('worlds', this.#byId.size + 1, 'worlds');
      this.#byId.set(id, { id, chunks: new Map(), palette: new Map() });
    }
    return this.#byId.get(id)!;
  }

  #putBlocks(world: World, key: string, args: Args) {
    const blocks = readBlocks(args);
    const palette = new Map([...world.palette, ...readPalette(args)]);
    const mesh = meshBlocks(blocks, this.#blocksBeside(world, key), palette);
    this.#replace(world, key, mesh, blocks, palette);
    return mesh.indices.length / 6;
  }

  #replace(world: World, key: string, mesh: VoxelMesh, blocks?: Blocks, palette = world.palette) {
    const before = world.chunks.get(key)?.blocks;
    this.#put(world, key, mesh, blocks);
    world.palette = palette;
    if (before ?? blocks) this.#meshBeside(world, key);
  }

  #put(world: World, key: string, mesh: VoxelMesh, blocks: Blocks | undefined) {
    const before = world.chunks.get(key);
    const chunk = {
      serial: before?.serial ?? ++this.#lastSerial,
      triangles: trianglesOf(mesh),
      blocks,
    };
    const others = [...this.#byId.values()].flatMap(({ chunks }) => [...chunks.values()]);
    const all = [...others.filter((other) => other !== before), chunk];
    const sum = (count: (each: Chunk) => number) =>
      all.reduce((total, each) => total + count(each), 0);
    keepWithin('chunkTriangles', chunk.triangles, 'triangles in one chunk');
    keepWithin('chunks', all.length, 'chunks');
    keepWithin(
      'triangles',
      sum(({ triangles }) => triangles),
      'triangles',
    );
    keepWithin(
      'blocks',
      sum((each) => each.blocks?.values.length ?? 0),
      'blocks',
    );
    world.chunks.set(key, chunk);
    this.send(world.id, { command: 'chunk', args: [chunk.serial, mesh] });
  }

  #remove(world: World, key: string) {
    const chunk = world.chunks.get(key);
    if (!chunk) return false;
    world.chunks.delete(key);
    this.send(world.id, { command: 'chunk', args: [chunk.serial] });
    if (chunk.blocks) this.#meshBeside(world, key);
    return true;
  }

  #blocksBeside({ chunks }: World, key: string) {
    return neighbourKeys(key).flatMap((other) => chunks.get(other)?.blocks ?? []);
  }

  /** The faces of the neighbours that touch a chunk come and go with it. */
  #meshBeside(world: World, key: string) {
    for (const other of neighbourKeys(key)) {
      const blocks = world.chunks.get(other)?.blocks;
      if (!blocks) continue;
      try {
        this.#put(
          world,
          other,
          meshBlocks(blocks, this.#blocksBeside(world, other), world.palette),
          blocks,
        );
      } catch (error) {
        this.#tell('The side of a voxel chunk was left open', error);
      }
    }
  }
}
