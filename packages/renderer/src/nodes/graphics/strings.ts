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
  chartKeys: 'The arrow keys go through the values.',
  chartTotal: 'Total',
  chartOther: 'Other',
  chartCut: (values: number) => `Values that are not shown: ${values}`,
  noData: 'No data',
  tableRow: (number: number) => `Row ${number}`,
  tableCut: (rows: number, columns: number) =>
    `Only the first ${rows} rows and ${columns} columns are shown.`,
  chartMore: (count: number) => `and ${count} more`,
};
