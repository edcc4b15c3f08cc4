export type { NodeDeclaration } from './declare-node.ts';
export type { Diagnostic, DiagnosticCode } from './diagnostics/codes.ts';
export {
  boxesOf,
  controlsOf,
  inFront,
  restyledTexts,
  visibleTexts,
  wordsOn,
  type PlacedControl,
} from './inspect/contents.ts';
export type { Control } from './inspect/control.ts';
export type { Box } from './layout/box.ts';
export type { BoxOf, PropsOf } from './nodes/box-of.ts';
export {
  componentActions,
  isComponent,
  type ComponentBox,
  type Components,
} from './nodes/component.ts';
export {
  isFit,
  layOut,
  sealed,
  type Fit,
  type Layout,
  type LayoutOptions,
} from './layout/lay-out.ts';
export { unknownTypeLabel } from './nodes/fallbacks.ts';
export { shownText } from './nodes/graphics/text.ts';
export { nodeGroups, nodeTypes, type DrawnType, type NodeType } from './nodes/index.ts';
export { refuseClashes, vocabularyOf, type Vocabulary } from './nodes/vocabulary.ts';
export { flexOf } from './nodes/layout/flex-child.ts';
export { pinOf } from './nodes/layout/stack.ts';
export { NAMED_COLORS, readColor, withOpacity, type Color } from './props/color.ts';
export { commonProps, type Edges, type Effects } from './props/common.ts';
export type { Decoration, Gradient, Shadow } from './props/decoration.ts';
export { actionsFor, type Action } from './props/events.ts';
export type { Alignment, Insets } from './props/geometry.ts';
export { findIcon, ICON_NAMES, isGlyph, materialIconName, type IconName } from './props/icon.ts';
export { namesOf, type Fields, type WrittenObject, type Kind, type Prop } from './props/prop.ts';
export { lineHeightOf, type TextStyle } from './props/text-style.ts';
export { pressActions } from './nodes/input/buttons.ts';
export {
  chartActions,
  legendActions,
  hasChartData,
  PLOT_HEIGHT,
  type FaChartProps,
  type FaFlChartProps,
} from './nodes/graphics/charts.ts';
export {
  isPie,
  slicesOf,
  type ChartData,
  type ChartPoint,
  type ChartSeries,
} from './nodes/graphics/chart-data.ts';
export { rowTapActions, sortActions, sortAfterTap } from './nodes/graphics/table.ts';
export type { TableData } from './nodes/graphics/table-data.ts';
export { formatter, timeOf, type ValueFormat } from './props/value-format.ts';
export { mapTapActions, markerTapActions, type Place } from './nodes/media/map.ts';
export { PLACEHOLDER_LABELS } from './nodes/media/placeholders.ts';
export { videoErrorActions } from './nodes/media/players.ts';
export {
  isGltf,
  type SceneCamera,
  type SceneLight,
  type SceneModel,
  type Vector,
} from './nodes/media/scene/scene-props.ts';
export { MAX_MESH_FACES, meshTapActions } from './nodes/media/scene/scene3d.ts';
export {
  applySceneCommand,
  emptyScene,
  patched,
  putModel,
  refusalProblem,
  type SceneState,
  type SceneCommand,
  type SceneRefusal,
} from './nodes/media/scene/scenes.ts';
export {
  DEFAULT_VOXEL_CAMERA,
  type VoxelCamera,
  type VoxelCommand,
  type VoxelMesh,
} from './nodes/media/voxel.ts';
export { pageMessageActions } from './nodes/media/web-view.ts';
export { segmentActions, shownItem } from './nodes/input/choices.ts';
export { changeActions, isEnabled } from './nodes/input/common.ts';
export {
  detects,
  gestureActions,
  wholeTap,
  type Gesture,
  type GestureEvent,
} from './nodes/input/gestures.ts';
export { nearestStop, stepOf, withinRange } from './nodes/input/slider.ts';
export { editActions, submitActions } from './nodes/input/text-inputs.ts';
export { isRadioSelected, radioActions, toggleActions } from './nodes/input/toggles.ts';
export { neighbourLabels } from './inspect/neighbour-labels.ts';
export { choiceActions, selectedDestination } from './nodes/material/choices.ts';
export { initialOf } from './nodes/material/components.ts';
export { dismissActions, snackBarActions } from './nodes/material/overlays.ts';
export { clampDate, pickActions } from './nodes/material/pickers.ts';
export { tapActions } from './nodes/material/taps.ts';
export { didYouMean } from './diagnostics/did-you-mean.ts';
export * from './nodes/graphics/limits.ts';
export { usableLocale } from './layout/usable-locale.ts';
export { TOLERATED_OVERFLOW_PX, tooWide } from './diagnostics/too-wide.ts';
