/** A widget with one of each control. It logs every action, and opens the overlay that one names. */
export const EVERY_CONTROL = `
const text = (data) => ({ type: 'text', data });
const row = (...children) => ({ type: 'row', children });
const button = (label) => ({ type: 'textButton', text: label, onPressed: label });
const OVERLAYS = {
  Ask: { type: 'dialog', title: 'Sure?', actions: [{ label: 'No', onTap: 'no' }, { label: 'Ask', onTap: 'yes' }] },
  Sheet: { type: 'bottomSheet', child: button('In sheet') },
  Day: { type: 'datePicker', initialDate: '2025-03-04', onSelected: 'day' },
  Time: { type: 'timePicker', initialTime: '09:30', onSelected: 'time' },
  Snack: { type: 'snackBar', message: 'Gone', actionLabel: 'Undo', onAction: 'undo' },
};
const render = (overlay) => jsr.render({ type: 'drawer', drawer: button('In drawer'), child: { type: 'column', children: [
  { type: 'appBar', title: 'All', actions: [{ icon: 'search', tooltip: 'Find', onTap: 'find' }] },
  { type: 'wrap', children: Object.keys(OVERLAYS).map(button) },
  { type: 'inkWell', onTap: 'area', payload: { id: 1 }, child: row(text('Area'), { type: 'expanded', child: button('Inner') }) },
  { type: 'gestureDetector', onTap: 'once', onDoubleTap: 'twice', child: text('Gesture') },
  { type: 'listTile', title: 'Tile', subtitle: 'Below', onTap: 'tile' },
  row({ type: 'chip', label: 'Chip', onTap: 'chip' }, { type: 'iconButton', icon: 'delete', onTap: 'bin' },
    { type: 'popupMenu', items: ['Copy', 'Move'], onChange: 'menu' }, button('Twin'), { ...button('Twin'), onPressed: 'twin 2' }),
  { type: 'textField', hint: 'Name', onChange: 'name', onSubmit: 'send' },
  row(text('Loud'), { type: 'switch', value: false, onChange: 'loud' }, { type: 'checkbox', label: 'Agree', value: true, onChange: 'agree' },
    { type: 'checkbox', label: 'Off' }),
  row(text('Size'), { type: 'dropdown', items: ['S', 'M'], value: 'S', onChange: 'size' },
    { type: 'radio', label: 'Post', value: 'post', onChange: 'via' }),
  row(text('Level'), { type: 'expanded', child: { type: 'slider', min: 0, max: 10, value: 1, onChange: 'level' } }),
  { type: 'segmentedButton', segments: ['S', 'L'], selected: ['S'], onChange: 'segment' },
  { type: 'sizedBox', height: 110, child: { type: 'tabBar', tabs: ['One', 'Two'], children: [button('First'), button('Second')] } },
  { type: 'navigationBar', destinations: [{ icon: 'home', label: 'Home' }, { icon: 'person', label: 'Me' }], onChange: 'go' },
  overlay,
].filter(Boolean) } });
jsr.onEvent((action, payload) => { console.log(action + ' ' + JSON.stringify(payload)); render(OVERLAYS[action]); });
jsr.onKey(({ key, code, down }) => console.log([key, code, down].join(' ')));
render();
`;

/** Steps, and the line that each makes the widget log. */
const USES = [
  [{ tap: 'Find' }, 'find {}'],
  [{ tap: 'Area' }, 'area {"id":1}'],
  [{ tap: 'Inner' }, 'Inner {}'],
  [{ tap: 'Gesture' }, 'once {}'],
  [{ tap: 'Below' }, 'tile {}'],
  [{ tap: 'Chip' }, 'chip {}'],
  [{ tap: 'delete' }, 'bin {}'],
  [{ tap: 'Twin', nth: 2 }, 'twin 2 {}'],
  [{ pick: 'Move' }, 'menu {"value":"Move"}'],
  [{ type: 'Zoë', into: 'Name' }, 'name {"value":"Zoë"}'],
  [
    { type: 'Al', submit: true },
    'name {"value":"Al"}',
    'name {"value":"Al"}',
    'send {"value":"Al"}',
  ],
  [{ key: 'arrowLeft' }, 'arrowLeft ArrowLeft true', 'arrowLeft ArrowLeft false'],
  [{ toggle: 'Loud' }, 'loud {"value":true}'],
  [{ toggle: 'Agree' }, 'agree {"value":false}'],
  [{ toggle: 'Off' }],
  [{ key: 'space', hold: 50 }, 'space Space true', 'space Space false'],
  [{ pick: 'M' }, 'size {"value":"M"}'],
  [{ pick: 'S', from: 'Size' }, 'size {"value":"S"}'],
  [{ pick: 'Post' }, 'via {"value":"post"}'],
  [{ pick: 7.5, from: 'Level' }, 'level {"value":7.5}'],
  [{ pick: 'L' }, 'segment {"value":"L"}'],
  [{ tap: 'Second' }, 'Second {}'],
  [{ tap: 'One' }],
  [{ tap: 'In drawer' }, 'In drawer {}'],
  [{ tap: 'Me' }, 'go {"value":1}'],
  [{ tap: 'Ask' }, 'Ask {}'],
  [{ tap: 'Ask' }, 'yes {}'],
  [{ tap: 'Sheet' }, 'Sheet {}'],
  [{ tap: 'In sheet' }, 'In sheet {}'],
  [{ tap: 'Day' }, 'Day {}'],
  [{ pick: '2026-12-24' }, 'day {"value":"2026-12-24"}'],
  [{ tap: 'Time' }, 'Time {}'],
  [{ pick: '17:05' }, 'time {"value":"17:05"}'],
  [{ tap: 'Day' }, 'Day {}'],
  [{ tap: 'OK' }, 'day {"value":"2025-03-04"}'],
  [{ tap: 'Snack' }, 'Snack {}'],
  [{ tap: 'Undo' }, 'undo {}'],
] as const;

export const EVERY_USE = {
  surface: 'app' as const,
  viewport: { width: 480, height: 800 },
  steps: USES.map(([step]) => step),
};

export const EVERY_LINE = USES.flatMap(([, ...lines]) => lines);
