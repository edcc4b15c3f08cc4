import type { Action } from '@fa-widget/tree';
import { nodeStory } from './node-story.tsx';
import { padded } from './swatches.ts';

export default { title: 'Nodes/Web additions', tags: ['gallery'] };

const onWeb = { target: 'web', within: padded } as const;
const takesValue = ({ payload }: Action) => ({ value: payload.value });
const text = (data: string) => ({ type: 'text', data });

const day = ([name, icon]: string[]) => ({
  type: 'card',
  child: {
    type: 'column',
    width: 96,
    padding: 16,
    gap: 8,
    crossAxisAlignment: 'center',
    children: [{ type: 'icon', name: icon, size: 32 }, text(name!)],
  },
});

const DAYS = [
  ['Monday', 'directions_bike'],
  ['Tuesday', 'pool'],
  ['Thursday', 'hiking'],
  ['Friday', 'sports_tennis'],
  ['Sunday', 'self_improvement'],
];

export const SidewaysList = nodeStory(
  'listView',
  { scrollDirection: 'horizontal', gap: 12, padding: 4, children: DAYS.map(day) },
  onWeb,
);

export const LabelledField = nodeStory(
  'textField',
  {
    label: 'Email',
    value: 'name.example.com',
    errorText: 'An address needs an @.',
    keyboardType: 'email',
    onChange: 'email',
  },
  {
    ...onWeb,
    respond: ({ payload }) => (String(payload.value).includes('@') ? { errorText: null } : {}),
  },
);

export const SteppedSlider = nodeStory(
  'slider',
  { label: 'Guests', min: 1, max: 8, divisions: 7, value: 3, onChange: 'guests' },
  { ...onWeb, respond: takesValue },
);

export const FilledButtons = nodeStory(
  'wrap',
  {
    gap: 8,
    children: [
      { type: 'button', text: 'Order', icon: 'shopping_cart', onPressed: 'order' },
      { type: 'button', text: 'Pay', enabled: false, onPressed: 'pay' },
      { type: 'outlinedButton', text: 'Later', onPressed: 'later' },
    ],
  },
  onWeb,
);

export const HabitsFromCss = nodeStory(
  'container',
  {
    width: '100%',
    decoration: {
      color: 'rgba(99, 102, 241, 0.12)',
      border: { color: 'rgb(99, 102, 241)' },
      borderRadius: 12,
    },
    child: {
      type: 'row',
      padding: 16,
      gap: 8,
      children: [{ ...text('★★★★☆'), semanticsLabel: 'Four of five stars' }, text('128 reviews')],
    },
  },
  onWeb,
);

export const RightToLeft = {
  ...nodeStory(
    'column',
    {
      gap: 4,
      mainAxisSize: 'min',
      children: [
        { type: 'textField', label: 'الاسم', onChange: 'name' },
        { type: 'switch', label: 'الإشعارات', value: true, onChange: 'notify' },
        { type: 'button', text: 'التالي', icon: 'arrow_forward', onPressed: 'next' },
      ],
    },
    { ...onWeb, height: 240, dir: 'rtl' },
  ),
};

export const SelectedChip = nodeStory(
  'chip',
  { label: 'Vegan', selected: true, onTap: 'diet' },
  onWeb,
);

export const UnchosenDropdown = nodeStory(
  'dropdown',
  { label: 'Size', hint: 'Choose a size', items: ['Small', 'Large'], onChange: 'size' },
  { ...onWeb, respond: takesValue },
);

export const OwnDirection = nodeStory(
  'column',
  {
    textDirection: 'rtl',
    gap: 12,
    crossAxisAlignment: 'stretch',
    children: [
      { type: 'textField', label: 'الاسم', value: 'ليلى' },
      { type: 'row', children: [{ type: 'button', text: 'إرسال', onPressed: 'send' }] },
    ],
  },
  onWeb,
);

export const DateField = nodeStory(
  'textField',
  { label: 'Arrival', keyboardType: 'date', value: '2026-03-14', onChange: 'arrival' },
  { ...onWeb, respond: takesValue },
);

export const TextVariants = nodeStory(
  'column',
  {
    gap: 4,
    children: [
      { ...text('Monthly payment'), variant: 'heading' },
      { ...text('$1,896'), variant: 'title' },
      { ...text('Before taxes and insurance'), variant: 'caption' },
      { ...text('That is over your budget.'), variant: 'error' },
    ],
  },
  onWeb,
);
