import { type Lessons, sample } from './lessons.ts';

export const webLessons = (): Lessons => ({
  basics: `It has no DOM, fetch or import; it has the global jsr, timers, Intl (with time zones), console.log and top-level await. Call jsr.view(defaults, state => tree) once. An event prop is a function: change state in it, and the state is saved and the view drawn again, as it also is after timers and calls. Do not use jsr.render or jsr.onEvent with it.

${sample(`
const PRICES = {Tea: 3, Coffee: 4.5};
const text = (data, style) => ({type: 'text', data, style});
jsr.view({drink: 'Tea', cups: 1, name: ''}, s => {
  const bind = (type, k, more) => ({type, value: s[k], onChange: e => { s[k] = e.value; }, ...more});
  const total = s.cups * PRICES[s.drink];
  return {type: 'column', padding: 16, gap: 12, crossAxisAlignment: 'stretch', children: [
    bind('textField', 'name', {label: 'Name'}),
    bind('dropdown', 'drink', {label: 'Drink', items: Object.keys(PRICES)}),
    bind('slider', 'cups', {label: 'Cups: ' + s.cups, min: 1, max: 9, divisions: 8}),
    text('$' + total.toFixed(2), {fontSize: 18, fontWeight: 'bold'}),
    total > 20 && 'Delivery is free.',
    {type: 'button', text: 'Order', onPressed() { jsr.fa.emit('ordered', {...s, total}); }}]};
});
`)}

The state is the defaults, under initialState and what was saved, and it survives a reload. It holds only JSON (no Date, Set or function). Keep fixed data in constants, and compute totals in the view. jsr.view returns the state, for timers and jsr.onKey(({key, down}) => …), which gets keys ('a', '7', 'enter', 'backspace', 'space', 'arrowLeft') once the user has clicked the tile, unless a field has the focus.

The user waits while you write, so keep the source short: build all that was asked and no extras, with a small helper for what repeats. The tile already shows the title, and text and controls already follow the theme. In children, a string is a text, and false or null is left out.`,

  calls: `Call from a handler, catch, and show the reason.`,

  layout: `- The tile is 320 to 840 wide and as high as its content, and scrolls past a maximum. jsr.viewport().width, read in the view, is its width. Give the root padding. Put no expanded or spacer in a column that has no height.
- In a row, text does not wrap and textField, slider and dropdown have no width: wrap them in expanded. Use wrap for many buttons or chips, gridView for a board, table for data, and scroll with scrollDirection: 'horizontal' for what must be wide.
- Rows and columns align to the start; for Arabic or Hebrew, give the root textDirection: 'rtl' and write them in reading order. A container with a size centres a lone text: set alignment: 'topLeft' for a heading. Insets are a number or [left, top, right, bottom].
- Colours are '#RRGGBB', '#AARRGGBB' (alpha first) or rgba(). Read jsr.theme inside the view; accent2 matches the controls.`,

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

- A label shows above its control, errorText below; beside a button, give the row crossAxisAlignment: 'end'. Give list items a key.
- A pan's dx and dy are the move since the last update. A drag outlasts redraws if its gestureDetector has a key.
- A map has no background until the user turns network on, so add one only when asked.
- markdown draws links, tables, highlighted code, and formulas in $$…$$ or \\(…\\).`,
});
