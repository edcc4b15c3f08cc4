const Q = [['tener','yo','present','tengo'],['ir','nosotros','present','vamos'],['poder','tú','present','puedes'],['saber','yo','present','sé'],['hacer','él','preterite','hizo'],['ser','ellos','preterite','fueron'],['estar','yo','preterite','estuve'],['decir','ellos','preterite','dijeron'],['poner','yo','future','pondré'],['venir','tú','future','vendrás']];
const right = (a, i) => a.trim().toLowerCase() === Q[i][3];
jsr.view({i:0, answers:[], draft:''}, (s) => {
  const score = s.answers.filter(right).length, col = (children) => ({type:'column', padding:16, gap:12, crossAxisAlignment:'stretch', children});
  if (s.i >= Q.length) return col([{type:'text', data:'Your score: ' + score + ' / 10', style:{fontSize:24, fontWeight:'bold'}},
    {type:'table', columns:['Verb','You wrote','Answer'], rows:Q.map((q, i) => [q[0], (right(s.answers[i], i) ? '✓ ' : '✗ ') + s.answers[i], q[3]])},
    {type:'outlinedButton', text:'Try again', onPressed:() => { s.i = 0; s.answers = []; s.draft = ''; }}]);
  const q = Q[s.i], checked = s.answers.length > s.i;
  const go = () => {
    if (s.answers.length <= s.i) { if (s.draft.trim()) s.answers.push(s.draft.trim()); return; }
    s.i++; s.draft = '';
    if (s.i === Q.length) jsr.fa.emit('quiz_finished', {score, outOf:10, missed:Q.map((x, i) => ({verb:x[0], tense:x[2], expected:x[3], given:s.answers[i]})).filter((x, i) => !right(x.given, i))});
  };
  return col([{type:'text', data:'Question ' + (s.i + 1) + ' of 10 · accents count', style:{color:jsr.theme.muted}}, {type:'linearProgressIndicator', value:s.answers.length / 10},
    {type:'text', data:q[0] + ': ' + q[1] + ', ' + q[2], style:{fontSize:22, fontWeight:'bold'}},
    {type:'textField', key:'q' + s.i, label:'Conjugated verb', value:s.draft, enabled:!checked, autofocus:s.i > 0, onChange:({value}) => { s.draft = value; }, onSubmit:go},
    checked ? {type:'text', data:right(s.answers[s.i], s.i) ? '✓ ¡Correcto!' : '✗ The answer is “' + q[3] + '”.', style:{fontWeight:'bold'}} : {type:'wrap', spacing:6, children:[...'áéíóú'].map((c) => ({type:'chip', label:c, onTap:() => { s.draft += c; }}))},
    {type:'button', text:!checked ? 'Check' : s.i === 9 ? 'Finish and send score' : 'Next', enabled:checked || !!s.draft.trim(), onPressed:go}]);
});
