import {
  animatedContainer,
  animatedOpacity,
  animatedPositioned,
  animatedSwitcher,
  entrance,
} from './animated.ts';
import { chart, flChart } from './charts.ts';
import { icon } from './icon.ts';
import { markdown } from './markdown.ts';
import { image, svg } from './pictures.ts';
import { circle, line, path, polygon, rect } from './shapes.ts';
import { table } from './table.ts';
import { text } from './text.ts';

export const graphicsNodes = {
  text,
  markdown,
  icon,
  image,
  svg,
  path,
  rect,
  circle,
  line,
  polygon,
  chart,
  flChart,
  table,
  animatedContainer,
  animatedOpacity,
  animatedPositioned,
  entrance,
  animatedSwitcher,
};
