import { proseStrings } from '../../prose/strings.ts';

export const graphicsStrings = {
  imageMissing: 'Image not available',
  imageLoading: 'Loading image',
  ...proseStrings,
  lineChart: 'Line chart',
  barChart: 'Bar chart',
  pieChart: 'Pie chart',
  radarChart: 'Radar chart',
  scatterChart: 'Scatter chart',
  chartRange: (count: number, first: string, last: string, least: string, most: string) =>
    `${count} values from ${first} to ${last}, lowest ${least}, highest ${most}`,
  chartMore: (count: number) => `and ${count} more`,
};
