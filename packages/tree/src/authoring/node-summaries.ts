import type { Target } from '@fa-widget/core/target';
import { MAX_CHART_VALUES, MAX_SVG_ELEMENTS, MAX_TABLE_ROWS } from '../nodes/graphics/limits.ts';
import type { NodeType } from '../nodes/index.ts';

/** What each node is, for authors. It lies apart from the declarations, which every page downloads. */
export const NODE_SUMMARIES: Record<NodeType, string> = {
  row: 'Children side by side. They never shrink or wrap unless expanded.',
  column: 'Children one below the other. It fills a bounded height.',
  expanded: 'Forces its child to a share of the free space in a row or column.',
  flexible: 'Lets its child take up to a share of the free space in a row or column.',
  spacer: 'An empty share of the free space in a row or column.',
  stack: 'Children on top of each other, the last uppermost. A child pins itself by `positioned`.',
  wrap: 'Children that flow left to right into rows.',
  container: 'A box with a size, padding, margin and decoration. With no child it fills.',
  card: 'A raised surface as large as its child, which it does not clip.',
  center: 'Fills bounded axes and centres its child.',
  align: 'Fills bounded axes and places its child.',
  padding: 'Space round its child.',
  sizedBox: 'A gap, or a fixed size for its child.',
  aspectRatio: 'The largest box of a given ratio that fits. It needs one bounded axis.',
  safeArea: "Pads by the device's unsafe insets, which are 0 in an embedded widget.",
  absoluteFill:
    'Takes all the space, paints it and makes its child as large. It stays in the flow.',
  fill: 'Takes all the space, paints it and makes its child as large. It stays in the flow.',
  clipRRect: 'Clips its child to a rounded rectangle.',
  opacity: 'Fades its child by the opacity that any node takes.',
  blur: 'Blurs its child.',
  divider: 'A horizontal line. In a row it has no width.',
  scroll: 'Hugs its content up to the height on offer, then scrolls.',
  listView: 'A scrolling list that stretches every item to its width.',
  gridView: 'Equal cells, row by row. Their height follows from their width, not their content.',
  adaptive: 'Shows one of three nodes, by the width that its parent offers.',

  button: 'A raised button.',
  textButton: 'A button with no fill or border.',
  outlinedButton: 'A button with a border.',
  iconButton: 'A round button that shows an icon.',
  inkWell: 'Makes its child tappable, with a highlight beneath it.',
  gestureDetector:
    'Reports taps, drags, long presses and the wheel over its whole box, with no feedback.',
  textField: 'One line of text. The field owns what is typed.',
  textArea: 'Several lines of text. It grows from minLines to maxLines, then scrolls.',
  searchBar: 'A pill to type a search in. It has no icon and takes no value.',
  switch: 'An on-off switch.',
  checkbox: 'A box to tick, with an optional label.',
  radio: 'One of several choices. It is selected when value and groupValue match as strings.',
  slider: 'A number to drag. It sends unrounded values throughout a drag.',
  dropdown: 'A menu to pick one item from.',
  segmentedButton: 'A row of joined choices, all of one width.',

  appBar: 'A title bar with icon buttons. It stands in the flow, like any box.',
  navigationBar: 'A row of destinations, one of them selected.',
  navigationRail: 'A column of destinations, whose labels are hidden.',
  tabBar: 'A strip of tabs and their pages. It needs a bounded height.',
  bottomAppBar: 'A bar that holds a row of nodes.',
  drawer: 'A page with a side panel, which opens from an appBar that has no leading button.',
  fab: 'A floating action button. It stands in the flow; pin it in a stack to float it.',
  listTile: 'A list row with a title, a subtitle, and an icon or node at each end.',
  chip: 'A small outlined label that can be tapped.',
  badge: 'A count or word over the corner of its child.',
  circleAvatar: 'A round picture, or an initial.',
  tooltip: 'Shows a message on hover, focus or a long press.',
  popupMenu: 'An icon button that opens a menu.',
  banner: 'A message with text buttons. It stands in the flow and never hides itself.',
  carousel: 'Items that scroll sideways and narrow at the edges. They take no taps.',
  circularProgressIndicator: 'A spinner.',
  linearProgressIndicator: 'A progress bar.',
  dialog: 'A modal dialog, which opens when it enters the tree.',
  bottomSheet: 'A modal sheet, which slides up when it enters the tree.',
  datePicker: 'A calendar dialog, which opens when it enters the tree.',
  timePicker: 'A clock dialog, which opens when it enters the tree.',
  snackBar: 'A brief message on the bottom edge, shown once when it enters the tree.',

  text: 'A run of text in one style. It keeps spaces and newlines, and wraps if bounded.',
  markdown: 'GitHub-flavoured Markdown. Links do nothing, and HTML is shown as text.',
  icon: 'A Material icon, or an emoji.',
  image: 'A picture. An unset side follows its ratio.',
  svg: `A static SVG document of up to ${MAX_SVG_ELEMENTS} elements, or filled path data.`,
  path: 'A stroked path, scaled to fit its box.',
  rect: 'A rectangle, with its stroke inside.',
  circle: 'A circle, with its stroke inside.',
  line: 'A straight line. Its coordinates give its shape, not its place.',
  polygon: 'A closed shape. Its coordinates give its shape, not its place.',
  chart: `A small line or bar chart without axes, of up to ${MAX_CHART_VALUES} values.`,
  flChart: `A line, bar, pie, radar or scatter chart of up to ${MAX_CHART_VALUES} values. It fills its parent.`,
  table: `A table of up to ${MAX_TABLE_ROWS} rows. Its header stays in view, and it scrolls sideways.`,
  animatedContainer: 'A container that moves to each new size, spacing, decoration and transform.',
  animatedOpacity: 'Fades its child to each new opacity.',
  animatedPositioned: 'Pins its child in a stack, and moves it to each new place.',
  entrance: 'Brings its child in once, when it first appears.',
  animatedSwitcher: 'Plays the new child in and the old one out when switchKey changes.',

  map: 'A street map that the user can pan and zoom, with markers and lines.',
  scene3d: 'Flat-shaded `meshes`, or else the scene that `jsr.scene3d` builds.',
  video: 'A video, with its controls below the picture.',
  audio: 'The controls of a sound, under a title.',
  audio_player: 'Plays a sound and shows nothing. Each prop is applied when it changes.',
  webView: 'A web page in a sandboxed frame.',
  three: 'A placeholder, as in a Fa host that has no three engine.',
  voxel: 'A world of blocks, which the `voxel.*` host calls build. An unset side fills.',
};

/** The nodes that are something else on the `web` target. */
export const WEB_SUMMARIES: Partial<Record<NodeType, string>> = {
  chart:
    'A chart with axes, a legend and values on hover: give it `labels`, and `data` or `series`. Plain numbers alone are a sparkline.',
  flChart: 'The same as `chart`, under the props that Fa has. It fills a parent that has a height.',
  button: 'The filled button, for the main action.',
  markdown:
    'GitHub-flavoured Markdown with links, tables, highlighted code, and TeX in `$$…$$` or `\\(…\\)`.',
};

export const summaryOf = (type: NodeType, target: Target) =>
  (target === 'web' && WEB_SUMMARIES[type]) || NODE_SUMMARIES[type];
