import { type Lessons, sample } from './lessons.ts';

export const webLessons = (): Lessons => ({
  basics: `It has no DOM, fetch or import; it has the global jsr, timers, Intl, console.log and top-level await. Call jsr.view(defaults, state => tree) once. An event prop is a function: change state in it, and the state is saved and the view drawn again, as it also is after timers and calls. Do not use jsr.render or jsr.onEvent with it.

${sample(`
const PRICES = {Tea: 3, Coffee: 4.5};
const total = (s) => s.cups * PRICES[s.drink];
jsr.view({drink: 'Tea', cups: 1, name: ''}, (s) => ({type: 'column', padding: 16, gap: 12, crossAxisAlignment: 'stretch', children: [
  {type: 'textField', label: 'Name', value: s.name, onChange: ({value}) => { s.name = value; }},
  {type: 'segmentedButton', segments: Object.keys(PRICES), selected: [s.drink], onChange: ({value}) => { s.drink = value ?? s.drink; }},
  {type: 'row', crossAxisAlignment: 'center', children: [
    {type: 'expanded', child: {type: 'text', data: s.cups + ' for $' + total(s).toFixed(2), style: {fontSize: 18, fontWeight: 'bold'}}},
    {type: 'iconButton', icon: 'add', tooltip: 'One more', onPressed: () => { s.cups++; }},
  ]},
  {type: 'button', text: 'Order', onPressed: () => { jsr.fa.emit('ordered', {...s, total: total(s)}); }},
]}));
`)}

The state is the defaults, under initialState and what was saved, and it survives a reload. It holds only JSON (no Date, Set or function). Keep fixed data in constants, and compute totals in the view. jsr.view returns the state, for timers and jsr.onKey(({key, down}) => …), which gets keys while the tile has the focus.`,

  calls: `Call from a handler, catch, and show the reason.`,

  layout: `- The tile is 320 to 840 wide and as high as its content, and scrolls past a maximum. Give the root padding. Put no expanded or spacer in a column that has no height.
- In a row, text does not wrap and textField, slider and dropdown have no width: wrap them in expanded. Use wrap for many buttons or chips, gridView for a board, table for data, and scroll with scrollDirection: 'horizontal' for what must be wide.
- Rows and columns align to the start. Insets are a number or [left, top, right, bottom].
- Colours are '#RRGGBB', '#AARRGGBB' (alpha first) or rgba(). Read jsr.theme inside the view.`,

  nodes: `- Use table and chart, never boxes by hand. A row is an array, or an object by column key; a cell is a value or a node. A chart's data holds numbers (named by labels), {x, y} or {label, value}; it draws its own axes and legend. format may be a currency code, and 'percent' shows 0.25 as 25%.

${sample(`
const rows = [['Q1', 120, 80], ['Q2', 150, 95]];
jsr.view({}, () => ({type: 'column', padding: 16, gap: 12, crossAxisAlignment: 'stretch', children: [
  {type: 'chart', chartType: 'bar', stacked: true, format: 'USD', labels: rows.map((r) => r[0]),
    series: ['East', 'West'].map((label, i) => ({label, data: rows.map((r) => r[i + 1])}))},
  {type: 'table', sortable: true, columns: ['Quarter', 'East', 'West'], rows},
  {type: 'textButton', text: 'Download', onPressed: () => jsr.download('sales.csv', rows.join('\\n'))},
]}));
`)}

- A field takes value, label and errorText. Disable a control with enabled: false. Give list items a key.
- markdown draws links, tables, highlighted code, and formulas in $$…$$ or \\(…\\).`,
});
