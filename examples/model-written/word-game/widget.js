const WORDS = 'CRANE PLANT SHORE BRICK GLOVE MANGO TIGER CLOUD FROST HONEY LEMON PIANO RIVER STORM WHEAT CHARM DRIFT FLAME GHOST NOBLE OCEAN QUILT SPICE TRAIL'.split(' ');
const COLORS = ['#616161', '#9A7500', '#2E7D32'], NAMES = ['absent', 'wrong place', 'correct'];
const pick = () => Math.floor(Math.random() * WORDS.length);
function mark(g, w) {
  const left = [...w], r = [0,0,0,0,0];
  for (let i = 0; i < 5; i++) if (g[i] === w[i]) { r[i] = 2; left[i] = ''; }
  for (let i = 0; i < 5; i++) { const j = left.indexOf(g[i]); if (!r[i] && j >= 0) { r[i] = 1; left[j] = ''; } }
  return r;
}
const won = (s) => s.guesses.includes(WORDS[s.w]), over = (s) => won(s) || s.guesses.length >= 6;
function press(s, k) {
  if (over(s)) return;
  s.msg = '';
  if (k === 'ENTER') { if (s.cur.length < 5) s.msg = 'Five letters, please.'; else { s.guesses.push(s.cur); s.cur = ''; } }
  else if (k === 'BACKSPACE') s.cur = s.cur.slice(0, -1);
  else if (/^[A-Z]$/.test(k) && s.cur.length < 5) s.cur += k;
}
const state = jsr.view({w:pick(), guesses:[], cur:'', msg:''}, (s) => {
  const t = jsr.theme, marks = s.guesses.map((g) => mark(g, WORDS[s.w])), best = {};
  s.guesses.forEach((g, r) => [...g].forEach((c, i) => { best[c] = Math.max(best[c] ?? 0, marks[r][i]); }));
  const box = (c, m, extra) => ({type:'container', height:44, radius:6, alignment:'center', backgroundColor:COLORS[m] ?? t.surfaceAlt, borderColor:t.border, borderWidth:1, ...extra, child:{type:'text', data:c, style:{fontSize:18, fontWeight:'bold', color:m === undefined ? t.text : '#FFFFFF'}}});
  return {type:'column', padding:12, gap:6, crossAxisAlignment:'stretch', children:[
    {type:'text', textAlign:'center', data:won(s) ? 'You got it in ' + s.guesses.length + '!' : over(s) ? 'The word was ' + WORDS[s.w] + '.' : s.msg || 'Click the game, then type. Green is the right place; gold is elsewhere in the word.'},
    ...[0,1,2,3,4,5].map((r) => ({type:'row', spacing:6, mainAxisAlignment:'center', children:[0,1,2,3,4].map((i) => { const c = (s.guesses[r] ?? (r === s.guesses.length ? s.cur : ''))[i] ?? ''; return box(c, marks[r]?.[i], {width:44, ...(marks[r] ? {semanticsLabel:c + ' ' + NAMES[marks[r][i]]} : {})}); })})),
    {type:'sizedBox', height:6},
    ...['QWERTYUIOP','ASDFGHJKL','ZXCVBNM'].map((row) => ({type:'row', spacing:3, children:[...row].map((c) => ({type:'expanded', child:{type:'inkWell', onTap:() => press(s, c), child:box(c, best[c])}}))})),
    {type:'row', spacing:8, mainAxisAlignment:'center', children:over(s) ? [{type:'button', text:'New word', onPressed:() => { s.w = (s.w + 1 + pick() % (WORDS.length - 1)) % WORDS.length; s.guesses = []; s.cur = ''; }}] : [{type:'outlinedButton', text:'Delete', onPressed:() => press(s, 'BACKSPACE')}, {type:'button', text:'Enter', onPressed:() => press(s, 'ENTER')}]}]};
});
jsr.onKey(({key, down}) => { if (down) press(state, String(key).toUpperCase()); });
