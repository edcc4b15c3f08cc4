import { CHAT_LIMITS } from '@fa-widget/core';
import { nodeDigest } from '@fa-widget/tree/authoring';
import { PERMISSIONS } from './permissions.ts';

const FENCE = '```';

const writeGuide = () => `# Writing a widget for dynamic_message

jsSource is one plain script of at most ${CHAT_LIMITS.sourceBytes} bytes. It has no DOM, fetch, import, Intl or top-level await; it has the global jsr, timers and console.log. Keep state in variables, call jsr.render(tree) with the whole UI, and call it again after every change. A tree is JSON: an event prop holds an action id, never a function.

${FENCE}js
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
${FENCE}

## Talking back
Only jsr.fa.emit(event, payload) reaches you, as the user message [widget <title>] <event> <json>, cut at ${CHAT_LIMITS.eventLength} characters. Emit when the user has decided something: not on load, on a timer or on each keystroke. A tap sends the node's payload; a field, switch, slider or dropdown sends {value}, and (fields aside) moves only when you render the new value.

## State
initialState is not a global. Each of its keys is a storage entry: await jsr.storage.get(key) gives the value or null. The script runs again whenever the chat is reopened, so jsr.storage.set(key, value) what must last.

${FENCE}js
let count = 0;
const render = () => jsr.render({type: 'row', crossAxisAlignment: 'center', children: [
  {type: 'expanded', child: {type: 'text', data: 'Count: ' + count}},
  {type: 'button', text: 'Add', icon: 'add', onPressed: 'add'},
]});
jsr.onEvent(() => { jsr.storage.set('count', ++count); render(); });
jsr.storage.get('count').then((stored) => { count = stored ?? 0; render(); });
${FENCE}

## Permissions
Every permission (${PERMISSIONS.join(', ')}) is off until the user turns it on, and a call that lacks one rejects. Prefer putting the data into the source. Otherwise render first, catch, and show the reason. Remote images need network too.
jsr.fetchJson(url, {method, headers}); jsr.fa.llm(prompt); jsr.fa.llm.stream(messages, onTextSoFar); jsr.fa.calendar({date, days}); jsr.fa.contacts.search({query}); jsr.fa.health.summary({days}); jsr.fa.home.list(); jsr.fa.notify.schedule({title, body, delaySeconds}); jsr.fa.keys.request(name, reason). Never ask for a secret in a text field.

${FENCE}js
const show = (data) => jsr.render({type: 'padding', padding: 16, child: {type: 'text', data}});
show('Thinking…');
jsr.fa.llm('Name one river.').then(show, (error) => show('No answer: ' + error.message));
${FENCE}

## Layout is Flutter's, not CSS
- The tile is about 360 wide and scrolls, so the height is unbounded: put no expanded or spacer in a column unless a sizedBox gives that column a height.
- In a row, text does not wrap and textField, slider and dropdown have no width: wrap them in expanded.
- Rows and columns align to the start, take spacing (not gap), and have no padding or colour: use a container.
- Sizes are numbers, never '100%'. Insets are a number or [left, top, right, bottom].
- Colours are '#RRGGBB' or '#AARRGGBB' (alpha first), never rgb(). Follow the theme with jsr.theme.text, muted, surface, surfaceAlt, border, accent, accent2 and onAccent.
- A border is borderColor and borderWidth. Text colour and size go in style. Only inkWell and gestureDetector make other nodes tappable.

## Nodes and their props
${nodeDigest()}
`;

/** Teaches a model to write a working widget. Add it to the system prompt. */
export const widgetAuthoringGuide: string = /* @__PURE__ */ writeGuide();
