import type { Action, WrittenObject } from '@fa-widget/tree';
import { nodeStory } from './node-story.tsx';
import { INDIGO, label, padded, ROSE, swatch, TEAL } from './swatches.ts';

export default { title: 'Nodes/Material', tags: ['gallery'] };

const iconButton = (icon: string, tooltip: string) => ({
  type: 'iconButton',
  icon,
  tooltip,
  onPressed: icon,
});

const tiles = (...rows: [icon: string, title: string][]) => ({
  type: 'column',
  mainAxisSize: 'min',
  children: rows.map(([leading, title]) => ({
    type: 'listTile',
    leading,
    title,
    onTap: 'choose',
    payload: { title },
  })),
});

const aligned = (alignment: string) => (child: WrittenObject) => ({
  type: 'align',
  alignment,
  child,
});

const navigation = {
  destinations: [
    { icon: 'home', label: 'Home' },
    { icon: 'favorite', label: 'Saved' },
    { icon: 'person', label: 'Profile' },
  ],
  selectedIndex: 0,
  onChange: 'go',
};
const selects = ({ payload }: Action) => ({ selectedIndex: payload.value });

/** An overlay opens once for each key, so it gets a new one from the button and from any control. */
function reopenable(height: number) {
  let openings = 0;
  return {
    height,
    within: (overlay: WrittenObject) => ({
      type: 'column',
      mainAxisSize: 'min',
      children: [
        { type: 'button', text: 'Open again', onPressed: 'open' },
        { ...overlay, key: JSON.stringify(overlay) },
      ],
    }),
    respond: ({ actionId }: Action) => {
      if (actionId === 'open') openings++;
      return openings > 0 ? { key: `opening ${openings}` } : {};
    },
  };
}

export const AppBar = {
  ...nodeStory(
    'appBar',
    {
      title: 'Trips',
      leading: { icon: 'arrow_back', tooltip: 'Back', onTap: 'back' },
      actions: [
        { icon: 'search', tooltip: 'Search', onTap: 'search' },
        { icon: 'share', tooltip: 'Share', onTap: 'share', payload: { trip: 4 } },
      ],
    },
    { within: aligned('topCenter') },
  ),
  name: 'appBar',
};

export const NavigationBar = {
  ...nodeStory('navigationBar', navigation, { within: aligned('bottomCenter'), respond: selects }),
  name: 'navigationBar',
};

export const NavigationRail = {
  ...nodeStory('navigationRail', navigation, { within: aligned('topLeft'), respond: selects }),
  name: 'navigationRail',
};

export const TabBar = {
  ...nodeStory('tabBar', {
    tabs: ['Flights', 'Hotels', 'Trains'],
    children: [
      padded(label('Lisbon, Friday at 09:40')),
      padded(label('Two nights near the river')),
      padded(label('Porto, Sunday at 14:05')),
    ],
  }),
  name: 'tabBar',
};

export const BottomAppBar = {
  ...nodeStory(
    'bottomAppBar',
    {
      children: [
        iconButton('search', 'Search'),
        iconButton('delete', 'Delete'),
        { type: 'spacer' },
        { type: 'fab', onTap: 'add' },
      ],
    },
    { within: aligned('bottomCenter') },
  ),
  name: 'bottomAppBar',
};

export const Drawer = {
  ...nodeStory(
    'drawer',
    {
      child: {
        type: 'column',
        children: [{ type: 'appBar', title: 'Notes' }, padded(label('Open the menu above.'))],
      },
      drawer: tiles(['star', 'Starred'], ['cloud', 'Shared'], ['delete', 'Bin']),
    },
    { height: 280 },
  ),
  name: 'drawer',
};

export const Fab = {
  ...nodeStory('fab', { icon: 'edit', label: 'Compose', onTap: 'compose' }),
  name: 'fab',
};

export const ListTile = {
  ...nodeStory('listTile', {
    leading: { type: 'circleAvatar', data: 'Groceries' },
    title: 'Groceries',
    subtitle: '4 of 11 bought',
    trailing: 'arrow_forward',
    onTap: 'open',
    payload: { list: 2 },
  }),
  name: 'listTile',
};

export const Chip = {
  ...nodeStory('chip', { label: 'Add to calendar', icon: 'calendar_today', onTap: 'schedule' }),
  name: 'chip',
};

export const Badge = { ...nodeStory('badge', { label: '12' }), name: 'badge' };

export const CircleAvatar = {
  ...nodeStory('circleAvatar', { data: 'Lisbon', radius: 28, backgroundColor: TEAL }),
  name: 'circleAvatar',
};

export const Tooltip = {
  ...nodeStory('tooltip', {
    message: 'Keeps a copy on this device',
    child: { type: 'outlinedButton', text: 'Download', onPressed: 'download' },
  }),
  name: 'tooltip',
};

export const PopupMenu = {
  ...nodeStory(
    'popupMenu',
    {
      items: [
        { value: 'rename', label: 'Rename', icon: 'edit' },
        { value: 'share', label: 'Share', icon: 'share' },
        { value: 'delete', label: 'Delete', icon: 'delete' },
      ],
      onSelected: 'menu',
    },
    { height: 260 },
  ),
  name: 'popupMenu',
};

export const Banner = {
  ...nodeStory(
    'banner',
    {
      icon: 'cloud',
      message: 'You are offline. Changes are kept until you reconnect.',
      actions: [
        { label: 'Dismiss', onTap: 'dismiss' },
        { label: 'Retry', onTap: 'retry' },
      ],
    },
    { within: aligned('topCenter') },
  ),
  name: 'banner',
};

export const Carousel = {
  ...nodeStory('carousel', {
    itemExtent: 160,
    shrinkExtent: 56,
    children: ['Oslo', 'Rome', 'Bern', 'Riga', 'Graz'].map((city, index) =>
      swatch(city, [INDIGO, TEAL, ROSE][index % 3], { alignment: 'center' }),
    ),
  }),
  name: 'carousel',
};

export const CircularProgressIndicator = {
  ...nodeStory('circularProgressIndicator', { size: 40, strokeWidth: 4 }),
  name: 'circularProgressIndicator',
};

export const LinearProgressIndicator = {
  ...nodeStory('linearProgressIndicator', { value: 0.6, height: 6 }, { within: padded }),
  name: 'linearProgressIndicator',
};

export const Dialog = {
  ...nodeStory(
    'dialog',
    {
      title: 'Delete this trip?',
      message: 'Its bookings and notes go with it.',
      actions: [{ label: 'Keep' }, { label: 'Delete', onTap: 'delete', payload: { trip: 4 } }],
    },
    reopenable(320),
  ),
  name: 'dialog',
};

export const BottomSheet = {
  ...nodeStory(
    'bottomSheet',
    {
      child: {
        type: 'padding',
        padding: [0, 16, 0, 8],
        child: tiles(['share', 'Share'], ['download', 'Download'], ['edit', 'Rename']),
      },
    },
    reopenable(320),
  ),
  name: 'bottomSheet',
};

export const DatePicker = {
  ...nodeStory(
    'datePicker',
    { initialDate: '2027-05-14', firstDate: '2027-05-05', onSelected: 'depart' },
    reopenable(600),
  ),
  name: 'datePicker',
};

export const TimePicker = {
  ...nodeStory('timePicker', { initialTime: '19:30', onSelected: 'remind' }, reopenable(540)),
  name: 'timePicker',
};

export const SnackBar = {
  ...nodeStory(
    'snackBar',
    { message: 'Trip archived', actionLabel: 'Undo', onAction: 'undo', payload: { trip: 4 } },
    reopenable(200),
  ),
  name: 'snackBar',
};
