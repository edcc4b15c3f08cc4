/** Other names for a type. They are drawn here, with a diagnostic, but Fa does not resolve them. */
export const TYPE_ALIASES: Record<string, string> = {
  text: 'label p span',
  column: 'view div fragment',
  container: 'box',
  scroll: 'scrollView singleChildScrollView',
  button: 'elevatedButton',
  image: 'img networkImage',
  textField: 'textInput input',
  listTile: 'listItem',
  linearProgressIndicator: 'progressBar progress linearProgress',
  circularProgressIndicator: 'activityIndicator spinner',
  circleAvatar: 'avatar',
  chip: 'tag',
  dropdown: 'select',
  markdown: 'md',
  scene3d: '3d model3d model glb',
};
