import type { WrittenObject } from '@fa-widget/tree';
import { nodeStory } from './node-story.tsx';
import { INDIGO, label, padded, ROSE, swatch, TEAL } from './swatches.ts';

export default { title: 'Nodes/Layout', tags: ['gallery'] };

const three = [swatch('One'), swatch('Two', TEAL), swatch('Three', ROSE)];
const spaced = { within: padded };
const between = {
  within: (node: WrittenObject) =>
    padded({
      type: 'row',
      spacing: 8,
      children: [swatch('Start', TEAL), node, swatch('End', TEAL)],
    }),
};
const months = ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August'];
const stackedUnder = (node: WrittenObject) => ({
  type: 'stack',
  children: [node, label('On top', { color: 'white', fontSize: 20 })],
});

export const Row = {
  ...nodeStory('row', { mainAxisAlignment: 'spaceBetween', children: three }, spaced),
  name: 'row',
};

export const Column = {
  ...nodeStory('column', { crossAxisAlignment: 'stretch', spacing: 8, children: three }, spaced),
  name: 'column',
};

export const Expanded = {
  ...nodeStory('expanded', { flex: 1, child: swatch('All the rest') }, between),
  name: 'expanded',
};

export const Flexible = {
  ...nodeStory('flexible', { child: swatch('What it needs') }, between),
  name: 'flexible',
};

export const Spacer = { ...nodeStory('spacer', { flex: 1 }, between), name: 'spacer' };

export const Stack = {
  ...nodeStory('stack', {
    children: [
      swatch('Beneath', INDIGO, { width: 280, height: 140 }),
      swatch('Pinned', ROSE, { positioned: { top: 8, right: 8 } }),
    ],
  }),
  name: 'stack',
};

export const Wrap = {
  ...nodeStory(
    'wrap',
    { spacing: 8, runSpacing: 8, children: months.map((name) => swatch(name)) },
    spaced,
  ),
  name: 'wrap',
};

export const Container = {
  ...nodeStory('container', {
    width: 260,
    height: 120,
    padding: 16,
    alignment: 'bottomLeft',
    decoration: {
      borderRadius: 16,
      gradient: { colors: [INDIGO, TEAL], begin: 'topLeft', end: 'bottomRight' },
      shadows: [{ color: '#40000000', blur: 12, offsetY: 6 }],
    },
    child: label('Season ticket', { color: 'white', fontSize: 20, fontWeight: 'bold' }),
  }),
  name: 'container',
};

export const Card = {
  ...nodeStory('card', { elevation: 2, child: padded(label('Your parcel arrives on Friday.')) }),
  name: 'card',
};

export const Center = {
  ...nodeStory('center', { child: swatch('In the middle') }),
  name: 'center',
};

export const Align = {
  ...nodeStory('align', { alignment: 'bottomRight', child: swatch('In the corner') }, spaced),
  name: 'align',
};

export const Padding = {
  ...nodeStory(
    'padding',
    { padding: [48, 8, 8, 24], child: swatch('Left, top, right, bottom') },
    { within: (child) => ({ type: 'container', color: '#330F766E', child }) },
  ),
  name: 'padding',
};

export const SizedBox = {
  ...nodeStory('sizedBox', { width: 200, height: 100, child: swatch('200 × 100') }),
  name: 'sizedBox',
};

export const AspectRatio = {
  ...nodeStory('aspectRatio', { aspectRatio: 1.5, child: swatch('3 : 2') }, spaced),
  name: 'aspectRatio',
};

export const SafeArea = {
  ...nodeStory('safeArea', { child: swatch('Clear of any notch') }),
  name: 'safeArea',
};

export const AbsoluteFill = {
  ...nodeStory('absoluteFill', { color: TEAL }, { within: stackedUnder }),
  name: 'absoluteFill',
};

export const Fill = {
  ...nodeStory('fill', { color: INDIGO }, { within: stackedUnder }),
  name: 'fill',
};

export const ClipRRect = {
  ...nodeStory('clipRRect', {
    borderRadius: [48, 8],
    child: swatch('Clipped', ROSE, { width: 200, height: 110 }),
  }),
  name: 'clipRRect',
};

export const Opacity = {
  ...nodeStory('opacity', {
    opacity: 0.4,
    child: { type: 'icon', name: 'favorite', size: 96, color: ROSE },
  }),
  name: 'opacity',
};

export const Blur = {
  ...nodeStory('blur', {
    sigma: 3,
    child: { type: 'icon', name: 'star', size: 96, color: 'amber' },
  }),
  name: 'blur',
};

export const Divider = {
  ...nodeStory(
    'divider',
    { height: 24, indent: 0 },
    {
      within: (node) =>
        padded({
          type: 'column',
          mainAxisSize: 'min',
          children: [label('Subtotal'), node, label('Total')],
        }),
    },
  ),
  name: 'divider',
};

export const Scroll = {
  ...nodeStory('scroll', {
    padding: 20,
    child: {
      type: 'column',
      crossAxisAlignment: 'stretch',
      spacing: 8,
      children: months.map((name) => swatch(name)),
    },
  }),
  name: 'scroll',
};

export const ListView = {
  ...nodeStory('listView', { children: months.map((title) => ({ type: 'listTile', title })) }),
  name: 'listView',
};

export const GridView = {
  ...nodeStory('gridView', {
    padding: 12,
    crossAxisCount: 4,
    childAspectRatio: 1.2,
    children: months.map((name) => swatch(name.slice(0, 3), TEAL)),
  }),
  name: 'gridView',
};

export const Adaptive = {
  ...nodeStory('adaptive', {
    breakpoints: [380, 840],
    compact: { type: 'column', mainAxisSize: 'min', spacing: 8, children: three },
    medium: { type: 'row', mainAxisSize: 'min', spacing: 8, children: three },
    expanded: { type: 'row', mainAxisAlignment: 'spaceEvenly', children: three },
  }),
  name: 'adaptive',
};
