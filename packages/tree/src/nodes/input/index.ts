import { button, iconButton, outlinedButton, textButton } from './buttons.ts';
import { dropdown, segmentedButton } from './choices.ts';
import { gestureDetector, inkWell } from './gestures.ts';
import { slider } from './slider.ts';
import { searchBar, textArea, textField } from './text-inputs.ts';
import { checkbox, radio, toggle } from './toggles.ts';

export const inputNodes = {
  button,
  textButton,
  outlinedButton,
  iconButton,
  inkWell,
  gestureDetector,
  textField,
  textArea,
  searchBar,
  switch: toggle,
  checkbox,
  radio,
  slider,
  dropdown,
  segmentedButton,
};
