const usd = (n) => new Intl.NumberFormat('en-US', {style:'currency', currency:'USD', maximumFractionDigits:0}).format(n);
const num = (v) => Number(String(v).replace(/[,$\s]/g, ''));
function plan(loan, rate, years, extra) {
  const r = rate / 1200, n = years * 12;
  const pay = r ? loan * r / (1 - Math.pow(1 + r, -n)) : loan / n;
  let bal = loan, interest = 0, m = 0;
  const pts = [{x:0, y:loan}];
  while (bal > 0.01 && m < n) {
    interest += bal * r; bal = Math.max(0, bal * (1 + r) - pay - extra); m++;
    if (m % 12 === 0 || bal <= 0.01) pts.push({x:Math.round(m / 1.2) / 10, y:Math.round(bal)});
  }
  return {pay, interest, m, pts};
}
jsr.view({price:'450000', down:'90000', rate:6.5, years:'30', extra:0}, (s) => {
  const t = jsr.theme, price = num(s.price), down = num(s.down);
  const e1 = price > 0 && isFinite(price) ? undefined : 'Enter a price';
  const e2 = !(down >= 0) ? 'Enter an amount' : !e1 && down >= price ? 'Must be below the price' : undefined;
  const field = (k, label, errorText) => ({type:'expanded', child:{type:'textField', label, errorText, keyboardType:'decimal', value:s[k], onChange:({value}) => { s[k] = value; }}});
  const stat = (l, v) => ({type:'column', children:[{type:'text', data:l, style:{color:t.muted, fontSize:12}}, {type:'text', data:v, style:{fontSize:22, fontWeight:'bold'}}]});
  const out = [];
  if (!e1 && !e2) {
    const base = plan(price - down, s.rate, +s.years, 0), p = plan(price - down, s.rate, +s.years, s.extra);
    out.push({type:'wrap', spacing:24, runSpacing:8, children:[stat('Monthly payment', usd(p.pay + s.extra)), stat('Total interest', usd(p.interest)), stat('Paid off in', Math.floor(p.m / 12) + ' yr ' + p.m % 12 + ' mo')]},
      {type:'chart', chartType:'line', height:240, title:'Remaining balance', xLabel:'Year', minY:0, format:'USD', series:[{label:'Standard', data:base.pts}, ...(s.extra ? [{label:'With extra payments', data:p.pts}] : [])]},
      {type:'text', data:(s.extra ? 'Paying extra saves ' + usd(base.interest - p.interest) + '. ' : '') + 'Excludes taxes and insurance.', style:{color:t.muted}});
  }
  return {type:'column', padding:16, gap:12, crossAxisAlignment:'stretch', children:[
    {type:'row', spacing:12, children:[field('price', 'Home price ($)', e1), field('down', 'Down payment ($)', e2)]},
    {type:'segmentedButton', segments:['15','20','30'].map((v) => ({value:v, label:v + ' yr'})), selected:[s.years], onChange:({value}) => { s.years = value ?? s.years; }},
    {type:'slider', label:'Interest rate: ' + s.rate.toFixed(1) + '%', min:0, max:12, divisions:120, value:s.rate, onChange:({value}) => { s.rate = Math.round(value * 10) / 10; }},
    {type:'slider', label:'Extra each month: ' + usd(s.extra), min:0, max:2000, divisions:40, value:s.extra, onChange:({value}) => { s.extra = Math.round(value); }},
    ...out]};
});
