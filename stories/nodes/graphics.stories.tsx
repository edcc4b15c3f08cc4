import type { WrittenObject } from '@fa-widget/tree';
import type { Setting } from './node-exhibit.tsx';
import { nodeStory } from './node-story.tsx';
import { INDIGO, label, padded, ROSE, swatch, TEAL } from './swatches.ts';

export default { title: 'Nodes/Graphics', tags: ['gallery'] };

const VIOLET = '#8B5CF6';
const AMBER = '#F59E0B';

const spaced = { within: padded };
const roomy = { within: padded, height: 260 };

const LANDSCAPE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 140">
  <title>Hills at sunrise</title>
  <rect width="240" height="140" fill="#BAE6FD"/>
  <circle cx="180" cy="48" r="22" fill="#FBBF24"/>
  <path d="M0 140V100L70 40l70 70 30-24 70 54z" fill="#0F766E"/>
</svg>`;

/** A PNG of 9 × 8 pixels. */
const HEART =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAkAAAAICAYAAAArzdW1AAAAOUlEQVR42mNgAIKHsh7/QZgBCaCIgRh/l6z/jywIY8PF0BVhwwz4JDGsxKsA3aE4FWBTyIAPYFMAABJPansN1LLnAAAAAElFTkSuQmCC';

const NOTES = `## Trip notes

Leave on **Friday** and take the *early* train. The [timetable](https://example.com) calls it \`IC 204\`.

- [x] Book the seats
- [ ] Pack

1. Change at Basel
2. Walk to the hotel

> Breakfast ends at ten.

| Day | Cost |
| :-- | --: |
| Friday | €84 |
| Saturday | €120 |

\`\`\`
total = 84 + 120
\`\`\``;

/** Shows a node above a button that gives it `changes`, and takes them back. */
const toggled = (changes: WrittenObject, place = (node: WrittenObject) => node): Setting => ({
  height: 240,
  within: ({ type, ...props }) => {
    const isChanged = Object.entries(changes).every(([name, value]) => props[name] === value);
    const stage = { type: 'center', child: place({ type, ...props }) };
    const button = { type: 'textButton', text: 'Change', onPressed: isChanged ? 'undo' : 'change' };
    return padded({
      type: 'column',
      crossAxisAlignment: 'center',
      children: [{ type: 'expanded', child: stage }, button],
    });
  },
  respond: ({ actionId }) => (actionId === 'change' ? changes : {}),
});

export const Text = {
  ...nodeStory(
    'text',
    {
      data: 'Text keeps its spaces and newlines, wraps at the width it is given, and can end in an ellipsis after so many lines as you allow it.',
      style: { fontSize: 18, fontWeight: 'w500' },
      maxLines: 2,
      overflow: 'ellipsis',
    },
    spaced,
  ),
  name: 'text',
};

export const Markdown = {
  ...nodeStory('markdown', { data: NOTES }, { ...spaced, height: 460 }),
  name: 'markdown',
};

export const Icon = {
  ...nodeStory('icon', { name: 'wb_sunny', size: 64, color: AMBER }),
  name: 'icon',
};

export const Image = {
  ...nodeStory('image', {
    url: HEART,
    width: 144,
    filterQuality: 'none',
  }),
  name: 'image',
};

export const Svg = { ...nodeStory('svg', { data: LANDSCAPE, width: 240 }), name: 'svg' };

export const Path = {
  ...nodeStory(
    'path',
    {
      path: 'M 0 60 C 30 -10 60 110 90 40 S 150 0 180 50',
      progress: 0.8,
      color: VIOLET,
      strokeWidth: 8,
    },
    spaced,
  ),
  name: 'path',
};

export const Rect = {
  ...nodeStory('rect', {
    width: 160,
    height: 100,
    radius: 16,
    fill: INDIGO,
    stroke: AMBER,
    strokeWidth: 4,
  }),
  name: 'rect',
};

export const Circle = {
  ...nodeStory('circle', { size: 120, fill: TEAL, stroke: AMBER, strokeWidth: 4 }),
  name: 'circle',
};

export const Line = {
  ...nodeStory('line', { x1: 0, y1: 80, x2: 200, y2: 0, stroke: VIOLET, strokeWidth: 6 }),
  name: 'line',
};

export const Polygon = {
  ...nodeStory('polygon', {
    points: [60, 0, 120, 44, 97, 114, 23, 114, 0, 44],
    fill: ROSE,
    stroke: AMBER,
    strokeWidth: 4,
  }),
  name: 'polygon',
};

export const Chart = {
  ...nodeStory(
    'chart',
    { data: [3, 5, 4, 8, 6, 9, 12], color: VIOLET, fill: true, height: 120, onTap: 'details' },
    spaced,
  ),
  name: 'chart',
};

export const BarChart = {
  ...nodeStory(
    'chart',
    { chartType: 'bar', data: [4, 7, -3, 5, -1, 8], color: VIOLET, height: 120 },
    spaced,
  ),
  name: 'chart: bar',
};

export const FlChart = {
  ...nodeStory(
    'flChart',
    {
      series: [
        { points: [12, 18, 15, 24, 22, 31] },
        { points: [8, 9, 14, 13, 19, 21], color: AMBER },
      ],
      minY: 0,
    },
    roomy,
  ),
  name: 'flChart',
};

export const FlChartBar = {
  ...nodeStory('flChart', { chartType: 'bar', values: [6, 9, 4, 11, 8] }, roomy),
  name: 'flChart: bar',
};

export const FlChartPie = {
  ...nodeStory(
    'flChart',
    {
      chartType: 'pie',
      centerSpaceRadius: 48,
      sections: [{ value: 55, radius: 52 }, { value: 30, color: AMBER }, { value: 15 }],
    },
    roomy,
  ),
  name: 'flChart: pie',
};

export const FlChartRadar = {
  ...nodeStory(
    'flChart',
    {
      chartType: 'radar',
      features: ['Price', 'Range', 'Comfort', 'Speed', 'Space'],
      entries: [{ values: [5, 2, 4, 3, 5] }, { values: [2, 5, 3, 5, 1], color: AMBER }],
    },
    roomy,
  ),
  name: 'flChart: radar',
};

export const FlChartScatter = {
  ...nodeStory(
    'flChart',
    {
      chartType: 'scatter',
      points: [2, 5, 3, 7, 6, 9, 8].map((y, x) => ({ x, y, radius: 4 + y })),
    },
    roomy,
  ),
  name: 'flChart: scatter',
};

export const AnimatedContainer = {
  ...nodeStory(
    'animatedContainer',
    {
      width: 100,
      height: 100,
      decoration: { color: INDIGO, borderRadius: 12 },
      duration: 600,
      curve: 'emphasized',
    },
    toggled({ width: 240, decoration: { color: TEAL, borderRadius: 50 } }),
  ),
  name: 'animatedContainer',
};

export const AnimatedOpacity = {
  ...nodeStory(
    'animatedOpacity',
    { opacity: 1, child: swatch('Now you see me') },
    toggled({ opacity: 0.1 }),
  ),
  name: 'animatedOpacity',
};

export const AnimatedPositioned = {
  ...nodeStory(
    'animatedPositioned',
    { left: 0, top: 0, duration: 800, curve: 'bounce', child: swatch('Here') },
    toggled({ left: 280, top: 100 }, (node) => ({ type: 'stack', children: [node] })),
  ),
  name: 'animatedPositioned',
};

export const Entrance = {
  ...nodeStory(
    'entrance',
    { animation: 'slideUp', duration: 500, curve: 'easeOut', child: swatch('Welcome') },
    toggled({ key: 'again' }),
  ),
  name: 'entrance',
};

export const AnimatedSwitcher = {
  ...nodeStory(
    'animatedSwitcher',
    { switchKey: 'question', animation: 'fadeScale', child: label('7 × 8', { fontSize: 40 }) },
    toggled({ switchKey: 'answer', child: label('56', { fontSize: 40 }) }),
  ),
  name: 'animatedSwitcher',
};
