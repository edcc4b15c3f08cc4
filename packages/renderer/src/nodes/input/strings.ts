/** Names for controls that have no label and no text beside them. */
export const inputStrings = {
  unnamedSwitch: 'Switch',
  unnamedCheckbox: 'Checkbox',
  unnamedRadio: 'Option',
  unnamedSlider: 'Slider',
  unnamedDropdown: 'Choose',
  unnamedField: 'Text',
  unnamedSearch: 'Search',
  unnamedArea: 'Interactive area',
};
