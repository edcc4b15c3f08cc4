/** For all the worlds of one widget together, unless the name says otherwise. */
export const VOXEL_LIMITS = {
  worlds: 4,
  chunks: 2048,
  blocks: 2 ** 25,
  triangles: 1_000_000,
  chunkSide: 256,
  chunkBlocks: 2 ** 20,
  chunkTriangles: 250_000,
};

/** A call that changes nothing, and resolves `{ok: false}`. */
export class VoxelRefusal extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

export function keepWithin(limit: keyof typeof VOXEL_LIMITS, count: number, what: string) {
  if (count <= VOXEL_LIMITS[limit]) return;
  throw new VoxelRefusal(
    `it would make over ${VOXEL_LIMITS[limit]} ${what}`,
    'Use fewer or smaller ones, and drop distant chunks with voxel.chunkRemove.',
  );
}
