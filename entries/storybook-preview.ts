// The stories that the addon generates import this file.
export { widgetStories } from '@fa-widget/storybook/preview';
