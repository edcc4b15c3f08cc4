// Two sliders drive a chart. Sliders send unrounded values, so the handler rounds them.
const GOAL = 10000;
const YEARLY_INTEREST = 0.03;

const plan = { monthly: 200, years: 3 };

const money = (amount) =>
  amount.toLocaleString(jsr.locale, {
    style: 'currency',
    currency: 'EUR',
    maximumFractionDigits: 0,
  });

function balances() {
  const byMonth = [0];
  for (let month = 0; month < plan.years * 12; month++) {
    byMonth.push(byMonth[month] * (1 + YEARLY_INTEREST / 12) + plan.monthly);
  }
  return byMonth;
}

/** @returns {WidgetNode} */
const dial = (label, shown, name, min, max) => ({
  type: 'row',
  crossAxisAlignment: 'center',
  children: [
    { type: 'text', data: label, width: 72, style: { color: jsr.theme.muted } },
    { type: 'expanded', child: { type: 'slider', value: plan[name], min, max, onChange: name } },
    { type: 'text', data: shown, width: 48, textAlign: 'right' },
  ],
});

function render() {
  const data = balances();
  const total = Math.round(data[data.length - 1]);
  const { accent, accent2, muted } = jsr.theme;
  jsr.exportState({ ...plan, total });
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      crossAxisAlignment: 'stretch',
      spacing: 4,
      children: [
        { type: 'text', data: money(total), style: { fontSize: 30, fontWeight: 'bold' } },
        {
          type: 'text',
          data: total >= GOAL ? 'Goal reached' : `${money(GOAL - total)} short of the goal`,
          style: { color: muted },
        },
        { type: 'chart', data, fill: true, height: 80, color: total >= GOAL ? accent : accent2 },
        dial('A month', money(plan.monthly), 'monthly', 50, 800),
        dial('Years', plan.years, 'years', 1, 10),
        { type: 'button', text: 'Use this plan', onPressed: 'use', payload: { ...plan, total } },
      ],
    },
  });
}

jsr.onEvent((actionId, payload) => {
  if (actionId === 'use') return jsr.fa.emit('plan', payload);
  const step = actionId === 'monthly' ? 25 : 1;
  plan[actionId] = Math.round(payload.value / step) * step;
  render();
});
jsr.onThemeChange(render);
render();
