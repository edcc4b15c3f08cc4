import { type Lessons, sample } from './lessons.ts';

export const faLessons = (): Lessons => ({
  basics: `It has no DOM, fetch, import, Intl or top-level await; it has the global jsr, timers and console.log. Keep state in variables, call jsr.render(tree) with the whole UI, and call it again after every change. A tree is JSON: an event prop holds an action id, never a function. A tap sends the node's payload. The id 'back' is reserved.

${sample(`
let picked = null;
const options = ['Tea', 'Coffee'];
function render() {
  jsr.render({type: 'padding', padding: 16, child: {type: 'column', crossAxisAlignment: 'stretch', spacing: 8, children: [
    {type: 'text', data: picked ? 'You chose ' + picked : 'Pick one', style: {fontSize: 18, fontWeight: 'bold', color: jsr.theme.text}},
    ...options.map((name) => ({type: 'outlinedButton', text: name, onPressed: 'pick', payload: {name}})),
  ]}});
}
jsr.onEvent((actionId, payload) => {
  if (actionId !== 'pick') return;
  picked = payload.name;
  render();
  jsr.fa.emit('picked', {name: picked});
});
render();
`)}

## State
initialState is not a global. Each of its keys is a storage entry: await jsr.storage.get(key) gives the value or null. The script runs again whenever the chat is reopened, so jsr.storage.set(key, value) what must last. Another tab's write arrives as the action state.sync: never write in answer to it.

${sample(`
let count = 0;
const render = () => jsr.render({type: 'row', crossAxisAlignment: 'center', children: [
  {type: 'expanded', child: {type: 'text', data: 'Count: ' + count}},
  {type: 'button', text: 'Add', icon: 'add', onPressed: 'add'},
]});
jsr.onEvent((actionId, payload) => {
  if (actionId === 'add') jsr.storage.set('count', ++count);
  if (actionId === 'state.sync' && payload.key === 'count') count = payload.value;
  render();
});
jsr.onThemeChange(render);
jsr.storage.get('count').then((stored) => { count = stored ?? 0; render(); });
`)}`,

  calls: `Render first, catch, and show the reason.

${sample(`
const show = (data) => jsr.render({type: 'padding', padding: 16, child: {type: 'text', data}});
show('Thinking…');
jsr.fa.llm('Name one river.').then(show, (error) => show('No answer: ' + error.message));
`)}`,

  layout: `- The tile is about 360 wide, and scrolls only downwards. Put no expanded or spacer in a column unless a sizedBox gives that column a height. Set heightHint to the content's height.
- In a row, text does not wrap and textField, slider and dropdown have no width: wrap them in expanded. Nothing scrolls sideways, so show wide data as a card for each item.
- Rows and columns align to the start, take spacing (not gap), and have no padding or colour: use a container.
- Sizes are numbers, never '100%'. Insets are a number or [left, top, right, bottom]. A border is borderColor and borderWidth.
- Colours are '#RRGGBB' or '#AARRGGBB' (alpha first), never rgb(). Render again in jsr.onThemeChange.`,

  nodes: `- chart takes data: [numbers] and a height. flChart needs a sizedBox with a height: a line has series: [{points: [numbers]}], a bar has values: [numbers], a pie has sections. Neither draws axis values or a legend, so write those as text.
- A tile gets no keys, and markdown has no links or formulas.`,
});
