// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type MediaNodes = MapNode | Scene3dNode | VideoNode | AudioNode | AudioPlayerNode | WebViewNode | ThreeNode | VoxelNode;

interface MapNode extends shared.AnyNode {
  /** A street map that the user can pan and zoom, with markers and lines. */ type: 'map';
  /** Read once: later renders do not move the map. Default: {"lat":0,"lng":0}. */ center?: { lat?: number | null; lng?: number | null; } | (number)[] | null;
  /** Read once. Default: 13. */ zoom?: number | null;
  /** Starts on all markers and lines, or on two `[lat, lng]` corners. Read once. */ fitBounds?: boolean | ((number)[])[] | null;
  /** Default: []. */ markers?: ({ /** By default its index. */ id?: string | number | null; lat?: number | null; lng?: number | null; label?: string | number | null; /** Default: "red". */ color?: shared.Color | null; })[] | null;
  /** Default: []. */ polylines?: ({ points?: ((number)[])[] | null; /** Default: "blue". */ color?: shared.Color | null; /** Default: 3. */ width?: number | null; })[] | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
  /** Sends `{lat, lng}`. */ onTap?: shared.Handler | null;
  /** Sends `{id}`. */ onMarkerTap?: shared.Handler | null;
}
interface Scene3dNode extends Omit<shared.AnyNode, 'rotation'> {
  /** Flat-shaded `meshes`, or else the scene that `jsr.scene3d` builds. */ type: 'scene3d';
  meshes?: ({ /** Default: []. */ vertices?: ((number)[])[] | null; /** Three vertex indices each. Default: []. */ faces?: ((number)[])[] | null; /** Six or eight hex digits only. Default: "#90CAF9". */ color?: shared.Color | null; })[] | null;
  /** Of the meshes, in degrees. */ rotation?: { /** Default: 0. */ x?: number | null; /** Default: 0. */ y?: number | null; /** Default: 0. */ z?: number | null; } | (number)[] | null;
  /** Six or eight hex digits only. */ background?: shared.Color | null; /** The same as `background`. */ backgroundColor?: shared.Color | null;
  /** Sends `{x, y}`. Only with meshes. */ onTap?: shared.Handler | null;
  /** The scene to show. Default: "default". */ id?: string | number | null;
  /** `flame` picks the glTF engine. */ engine?: string | null;
  /** Lets the user orbit and zoom, except in glTF scenes. Default: true. */ interactive?: boolean | null;
  models?: ({ /** Default: "default". */ modelId?: string | number | null; /** The same as `modelId`. */ id?: string | number | null; /** An OBJ, glTF or GLB file. */ src?: string | null; /** Default: "cube". */ primitive?: 'cube' | 'sphere' | 'torus' | 'city' | (string & {}) | null; position?: (number)[] | null; /** In degrees. */ rotation?: (number)[] | null; scale?: (number)[] | number | null; color?: shared.Color | null; unlit?: boolean | null; animation?: string | { name?: string | null; /** Default: "y". */ axis?: 'x' | 'y' | 'z' | (string & {}) | null; /** Default: 1. */ speed?: number | null; } | null; })[] | null;
  /** Holds every clip at this second. */ time?: number | null;
  camera?: { position?: (number)[] | null; target?: (number)[] | null; up?: (number)[] | null; /** Vertical, in degrees. */ fov?: number | null; zoom?: number | null; } | null;
  light?: (number)[] | { direction?: (number)[] | null; position?: (number)[] | null; color?: shared.Color | null; ambient?: number | null; diffuse?: number | null; specular?: number | null; } | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface VideoNode extends shared.AnyNode {
  /** A video, with its controls below the picture. */ type: 'video';
  /** Default: "". */ src?: string | null; /** The same as `src`. */ url?: string | null;
  /** Default: false. */ autoPlay?: boolean | null;
  /** Default: false. */ loop?: boolean | null;
  /** Its name for screen readers, and on a placeholder. */ label?: string | null; /** The same as `label`. */ text?: string | null;
  /** Default: true. */ controls?: boolean | null;
  /** Default: true. */ fullscreenButton?: boolean | null;
  /** Default: "contain". */ fit?: 'fill' | 'contain' | 'cover' | 'fitWidth' | 'fitHeight' | 'none' | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
  /** Sends `{value}`, the reason. */ onError?: shared.Handler | null;
}
interface AudioNode extends shared.AnyNode {
  /** The controls of a sound, under a title. */ type: 'audio';
  /** Default: "". */ src?: string | null; /** The same as `src`. */ url?: string | null;
  /** Default: false. */ autoPlay?: boolean | null;
  /** Default: false. */ loop?: boolean | null;
  /** Its name for screen readers, and on a placeholder. */ label?: string | null; /** The same as `label`. */ text?: string | null;
  title?: string | null;
}
interface AudioPlayerNode extends shared.AnyNode {
  /** Plays a sound and shows nothing. Each prop is applied when it changes. */ type: 'audio_player';
  /** Default: "". */ src?: string | null;
  /** Default: true. */ playing?: boolean | null;
  /** Default: 1. */ volume?: number | null;
  /** Default: false. */ loop?: boolean | null;
  seekToMs?: number | null;
}
interface WebViewNode extends shared.AnyNode {
  /** A web page in a sandboxed frame. */ type: 'webView';
  /** Default: "". */ src?: string | null; /** The same as `src`. */ url?: string | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
  /** Its name for screen readers, and on a placeholder. */ label?: string | null; /** The same as `label`. */ text?: string | null;
  /** Sends `{value}` when the page posts `{type: 'jsr', data}`. */ onMessage?: shared.Handler | null; /** The same as `onMessage`. */ onEvent?: shared.Handler | null;
}
interface ThreeNode extends shared.AnyNode {
  /** A placeholder, as in a Fa host that has no three engine. */ type: 'three';
  /** Default: "main". */ canvasId?: string | null;
  /** Default: 120. */ width?: number | null;
  /** Default: 80. */ height?: number | null;
  color?: shared.Color | null;
  /** Of the icon. Default: 32. */ size?: number | null;
}
interface VoxelNode extends shared.AnyNode {
  /** A world of blocks, which the `voxel.*` host calls build. An unset side fills. */ type: 'voxel';
  /** Of the world that the `voxel.*` host calls build. Default: "default". */ id?: string | number | null;
  width?: number | null;
  height?: number | null;
  /** Of the placeholder that is drawn without WebGL. */ color?: shared.Color | null;
  /** Of the placeholder's icon. Default: 32. */ size?: number | null;
}
