import { MAX_MESH_FACES, type PropsOf, type Vector } from '@fa-widget/tree';

export interface Triangle {
  /** Each corner in pixels, and its depth. */
  corners: Vector[];
  depth: number;
  color: string;
  brightness: number;
}

const NEAR = 0.05;
const DEFAULT_LIGHT: Vector = [-0.4, -0.8, -0.6];

const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const radians = (degrees: number) => (degrees * Math.PI) / 180;

function unit(vector: Vector): Vector {
  const length = Math.hypot(...vector) || 1;
  return [vector[0] / length, vector[1] / length, vector[2] / length];
}

function turn(a: number, b: number, degrees: number): [number, number] {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [a * cos - b * sin, a * sin + b * cos];
}

function rotated([x, y, z]: Vector, [aboutX, aboutY, aboutZ]: Vector): Vector {
  [y, z] = turn(y, z, aboutX);
  [z, x] = turn(z, x, aboutY);
  [x, y] = turn(x, y, aboutZ);
  return [x, y, z];
}

function lens({ camera }: PropsOf<'scene3d'>, width: number, height: number) {
  const eye = camera?.position ?? [0, 0, 3.2];
  const forward = unit(minus(camera?.target ?? [0, 0, 0], eye));
  const looksAlongY = forward[0] === 0 && forward[2] === 0;
  const right: Vector = looksAlongY ? [1, 0, 0] : unit(cross(forward, [0, 1, 0]));
  const up = cross(right, forward);
  const focalLength = height / 2 / Math.tan(radians(camera?.fov ?? 60) / 2);
  return (point: Vector): Vector => {
    const ray = minus(point, eye);
    const depth = dot(ray, forward);
    const scale = focalLength / depth;
    return [width / 2 + dot(ray, right) * scale, height / 2 - dot(ray, up) * scale, depth];
  };
}

/** The triangles of a node's `meshes` as they appear in a box, from far to near. */
export function projectMeshes(props: PropsOf<'scene3d'>, width: number, height: number) {
  const { meshes = [], rotation = [0, 0, 0], light } = props;
  const shine = unit((Array.isArray(light) ? light : light?.direction) ?? DEFAULT_LIGHT);
  const project = lens(props, width, height);
  const triangles: Triangle[] = [];
  let room = MAX_MESH_FACES;
  for (const { vertices, faces, color } of meshes) {
    const points = vertices.map((vertex) => rotated(vertex, rotation));
    for (const face of faces.slice(0, room)) {
      const [a, b, c] = face.map((index) => points[index]);
      if (!a || !b || !c) continue;
      const corners = [a, b, c].map(project);
      if (corners.some(([, , depth]) => depth <= NEAR)) continue;
      const normal = unit(cross(minus(b, a), minus(c, a)));
      const depth = corners.reduce((sum, corner) => sum + corner[2], 0) / 3;
      const brightness = 0.35 + 0.65 * Math.abs(dot(normal, shine));
      triangles.push({ corners, depth, color, brightness });
    }
    room = Math.max(0, room - faces.length);
  }
  return triangles.sort((first, second) => second.depth - first.depth);
}
