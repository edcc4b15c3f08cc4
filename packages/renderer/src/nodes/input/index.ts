import type { nodeGroups } from '@fa-widget/tree';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';
import { button, buttonStyles, iconButton, outlinedButton, textButton } from './buttons.ts';
import { captionStyles } from './captions.ts';
import { gestureDetector, gestureDetectorStyles } from './gesture-detector.ts';
import { inkWell, inkWellStyles } from './ink-well.ts';
import { slider, sliderStyles } from './slider.ts';
import { textInput, textInputStyles } from './text-inputs.ts';
import { checkbox, radio, toggle, toggleStyles } from './toggles.ts';

export const inputViews: Views<typeof nodeGroups.input> = {
  button,
  textButton,
  outlinedButton,
  iconButton,
  inkWell,
  gestureDetector,
  textField: textInput,
  textArea: textInput,
  searchBar: textInput,
  switch: toggle,
  checkbox,
  radio,
  slider,
  dropdown: lazyView(() => import('./dropdown.ts')),
  segmentedButton: lazyView(() => import('./segmented-button.ts')),
};

export const inputStyles = [
  buttonStyles,
  inkWellStyles,
  gestureDetectorStyles,
  textInputStyles,
  toggleStyles,
  sliderStyles,
  captionStyles,
];
