import { type Lessons, sample } from './lessons.ts';

export const webLessons = (): Lessons => ({
  basics: `It has no DOM, fetch or import; it has the global jsr, timers, Intl (with time zones), console.log and top-level await. Call jsr.view(defaults, state => nodes) once. A list of nodes is drawn as a column with padding:16, gap:12 and crossAxisAlignment:'stretch'; there and in children, a string is a text, and false or null is left out. bind:'key' makes a field, slider, toggle or choice show and set state.key (bind:['done',id] for state.done[id]); a field's value is text. An event prop is a function: change state in it, and the state is saved and the view drawn again, as it also is after timers and calls. Never use jsr.render or jsr.onEvent.

${sample(`
const PRICES={Tea:3,Coffee:4.5},today=new Date().toLocaleDateString('sv');
const T=(data,variant)=>({type:'text',data,variant});
jsr.view({name:'',drink:'Tea',cups:1,day:today},s=>{
const total=s.cups*PRICES[s.drink],bad={name:!s.name&&'Required',day:s.day<today&&'Too early'};
const F=(bind,label,more)=>({type:'textField',bind,label,errorText:s.tried&&bad[bind],...more});
return s.sent?['Thank you.']:[F('name','Name'),F('day','Day',{keyboardType:'date'}),
F('drink','Drink',{type:'dropdown',items:Object.keys(PRICES)}),
{type:'slider',bind:'cups',label:'Cups: '+s.cups,min:1,max:9,step:1},
T('$'+total.toLocaleString(),'title'),total>20&&T('Free delivery','caption'),
{type:'button',text:'Order',onPressed(){s.tried=Object.values(bad).some(Boolean);if(!s.tried){jsr.fa.emit('order',s);s.sent=true}}}]})
`)}

The state is the defaults, under initialState and what was saved, and it survives a reload. It holds only JSON (no Date, Set or function). Keep fixed data in constants, and compute totals in the view. jsr.view returns the state, for timers and jsr.onKey(({key, down}) => …), which gets keys ('a', '7', 'enter', 'backspace', 'space', 'arrowLeft') once the user has clicked the tile, unless a field has the focus.

The user waits while you write, so write as tightly as the samples: all that was asked, no extra features or hints, no comments or optional spaces, a helper for what repeats. Leave out props whose default will do: the tile shows the title, nodes follow the theme, charts have a height, and tables align numbers.`,

  calls: `Call from a handler, catch, and show the reason.`,

  layout: `- The tile is 320 to 840 wide and as high as its content, and scrolls past a maximum. jsr.viewport().width, read in the view, is its width. Put no expanded or spacer in a column that has no height.
- In a row, text does not wrap and textField, slider and dropdown have no width: wrap them in expanded. Use wrap for many buttons or chips, gridView for a board, table for data, and scroll with scrollDirection: 'horizontal' for what must be wide.
- Rows and columns align to the start; for Arabic or Hebrew, return a column with textDirection: 'rtl' and write them in reading order. A container with a size centres a lone text: set alignment: 'topLeft' for a heading. Insets are a number or [left, top, right, bottom].
- Colours are '#RRGGBB', '#AARRGGBB' (alpha first) or rgba(). Read jsr.theme inside the view; accent2 matches the controls. surfaceAlt is faint: fill a board's cells with border.`,

  nodes: `- Use table and chart, never boxes by hand. A row is an array, or an object by column key; a cell is a value or a node. A chart's data holds numbers (named by labels), {x, y} or {label, value}; it draws its own axes and legend. format may be a currency code, and 'percent' shows 0.25 as 25%.

${sample(`
const rows=[['Q1',120,80],['Q2',150,95]];
jsr.view({},()=>[{type:'chart',chartType:'bar',stacked:true,format:'USD',labels:rows.map(r=>r[0]),
series:['East','West'].map((label,i)=>({label,data:rows.map(r=>r[i+1])}))},
{type:'table',sortable:true,columns:['Quarter','East','West'],rows},
{type:'textButton',text:'Download',onPressed:()=>jsr.download('sales.csv',rows.join('\\n'))}])
`)}

- For a date or time, use a textField with that keyboardType: it holds '', 'YYYY-MM-DD' or 'HH:MM'.
- A label shows above its control, errorText below; beside a button, give the row crossAxisAlignment: 'end'. Give list items a key.
- A pan's dx and dy are the move since the last update. A drag outlasts redraws if its gestureDetector has a key.
- A map has no background until the user turns network on, so add one only when asked.
- markdown draws links, tables, highlighted code, and formulas in $$…$$ or \\(…\\).`,
});
