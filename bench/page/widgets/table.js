/* global COUNT */
jsr.render({
  type: 'table',
  sortable: true,
  columns: ['Name', 'Region', 'Units', { key: 'total', format: 'USD' }],
  rows: Array.from({ length: COUNT }, (_, index) => ({
    name: `Customer ${(index * 7919) % COUNT}`,
    region: ['North', 'East', 'South', 'West'][index % 4],
    units: index % 97,
    total: index * 1.25,
  })),
});
