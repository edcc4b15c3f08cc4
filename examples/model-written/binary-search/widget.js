const A = [3,8,12,17,23,29,34,41,47,55,62,70,78,85,93];
function trace(x) {
  let lo = 0, hi = A.length - 1;
  const out = [{lo, hi, mid:-1, text:'The list is sorted, and ' + x + ' could be anywhere in it.'}];
  while (lo <= hi) {
    const mid = (lo + hi) >> 1;
    out.push({lo, hi, mid, text:'Check the middle of positions ' + lo + ' to ' + hi + ': position ' + mid + ' holds ' + A[mid] + '.'});
    if (A[mid] === x) return [...out, {lo:mid, hi:mid, mid, text:'Found ' + x + ' at position ' + mid + '. Checks needed: ' + out.length / 2 + '; scanning from the left needs ' + (mid + 1) + '.'}];
    const low = A[mid] < x;
    if (low) lo = mid + 1; else hi = mid - 1;
    out.push({lo, hi, mid:-1, text:A[mid] + ' is too ' + (low ? 'small, so drop it and everything before it.' : 'big, so drop it and everything after it.')});
  }
  return [...out, {lo, hi, mid:-1, text:'Nothing is left, so ' + x + ' is not in the list.'}];
}
jsr.view({target:62, step:0}, (s) => {
  const t = jsr.theme, all = trace(s.target), c = all[Math.min(s.step, all.length - 1)];
  return {type:'column', padding:16, gap:12, crossAxisAlignment:'stretch', children:[
    {type:'dropdown', label:'Search for', value:'' + s.target, items:[...A.map(String), {value:'50', label:'50 (not in the list)'}], onChange:({value}) => { s.target = +value; s.step = 0; }},
    {type:'wrap', spacing:6, runSpacing:8, children:A.map((v, i) => ({type:'column', key:'v' + i, crossAxisAlignment:'center', opacity:i < c.lo || i > c.hi ? 0.25 : 1, children:[{type:'animatedContainer', duration:250, width:42, height:42, radius:8, alignment:'center', backgroundColor:i === c.mid ? t.accent : t.surfaceAlt, child:{type:'text', data:'' + v, style:{fontWeight:'bold', color:i === c.mid ? t.onAccent : t.text}}}, {type:'text', data:'' + i, style:{fontSize:11, color:t.muted}}]}))},
    {type:'text', data:c.text, style:{fontSize:16}},
    {type:'row', mainAxisAlignment:'spaceBetween', crossAxisAlignment:'center', children:[{type:'outlinedButton', text:'Back', enabled:s.step > 0, onPressed:() => { s.step--; }}, {type:'text', data:(s.step + 1) + ' / ' + all.length}, {type:'button', text:'Next', enabled:s.step < all.length - 1, onPressed:() => { s.step++; }}]},
    {type:'markdown', data:'Each check halves the range, so the search takes \\(O(\\log n)\\) checks: at most 20 for a million items.'}]};
});
