import type { Action } from '@fa-widget/tree';
import { nodeStory } from './node-story.tsx';
import { INDIGO, label, padded, swatch } from './swatches.ts';

export default { title: 'Nodes/Input', tags: ['gallery'] };

const takesValue = ({ payload }: Action) => ({ value: payload.value });
const spaced = { within: padded };

export const Button = {
  ...nodeStory('button', { text: 'Book', icon: 'check', onPressed: 'book', payload: { seat: 12 } }),
  name: 'button',
};

export const TextButton = {
  ...nodeStory('textButton', { text: 'Not now', onPressed: 'later' }),
  name: 'textButton',
};

export const OutlinedButton = {
  ...nodeStory('outlinedButton', { text: 'Share', icon: 'share', onPressed: 'share' }),
  name: 'outlinedButton',
};

export const IconButton = {
  ...nodeStory('iconButton', { icon: 'refresh', tooltip: 'Refresh', onPressed: 'refresh' }),
  name: 'iconButton',
};

export const InkWell = {
  ...nodeStory('inkWell', {
    onTap: 'open',
    payload: { id: 7 },
    child: padded(label('Open the invoice')),
  }),
  name: 'inkWell',
};

export const GestureDetector = {
  ...nodeStory('gestureDetector', {
    onTap: 'tap',
    onLongPress: 'hold',
    onPanStart: 'dragStart',
    onPanEnd: 'dragEnd',
    child: swatch('Tap, hold or drag', INDIGO, { width: 260, height: 120 }),
  }),
  name: 'gestureDetector',
};

export const TextField = {
  ...nodeStory('textField', { hint: 'Your name', onChange: 'name', onSubmit: 'save' }, spaced),
  name: 'textField',
};

export const TextArea = {
  ...nodeStory(
    'textArea',
    { hint: 'Notes for the driver', maxLines: 5, onChange: 'notes' },
    spaced,
  ),
  name: 'textArea',
};

export const SearchBar = {
  ...nodeStory(
    'searchBar',
    { hint: 'Search recipes', onChange: 'typed', onSubmitted: 'search' },
    spaced,
  ),
  name: 'searchBar',
};

export const Switch = {
  ...nodeStory(
    'switch',
    { value: true, onChange: 'alerts' },
    {
      respond: takesValue,
      within: (node) => ({
        type: 'row',
        mainAxisSize: 'min',
        crossAxisAlignment: 'center',
        spacing: 12,
        children: [label('Rain alerts'), node],
      }),
    },
  ),
  name: 'switch',
};

export const Checkbox = {
  ...nodeStory(
    'checkbox',
    { label: 'Gift wrap', value: true, onChange: 'wrap' },
    { respond: takesValue },
  ),
  name: 'checkbox',
};

export const Radio = {
  ...nodeStory(
    'radio',
    { label: 'Window', value: 'window', groupValue: 'window', onChange: 'seat' },
    {
      respond: ({ payload }) => ({ groupValue: payload.value }),
      within: (node) => ({
        type: 'column',
        mainAxisSize: 'min',
        children: [node, { ...node, label: 'Aisle', value: 'aisle' }],
      }),
    },
  ),
  name: 'radio',
};

export const Slider = {
  ...nodeStory(
    'slider',
    { value: 40, max: 100, onChange: 'volume' },
    {
      respond: takesValue,
      within: (node) =>
        padded({ type: 'column', mainAxisSize: 'min', children: [label('Volume'), node] }),
    },
  ),
  name: 'slider',
};

export const Dropdown = {
  ...nodeStory(
    'dropdown',
    { items: ['Small', 'Medium', 'Large'], value: 'Medium', onChange: 'size' },
    {
      respond: takesValue,
      within: (node) =>
        padded({ type: 'column', mainAxisSize: 'min', children: [label('Size'), node] }),
    },
  ),
  name: 'dropdown',
};

export const SegmentedButton = {
  ...nodeStory(
    'segmentedButton',
    { segments: ['Day', 'Week', 'Month'], selected: ['Week'], onChange: 'range' },
    { respond: ({ payload }) => ({ selected: [payload.value ?? []].flat() }) },
  ),
  name: 'segmentedButton',
};
