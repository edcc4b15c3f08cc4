/* global BUTTONS -- each label with its code, put in front of this file by the story */

let outcome = { heading: 'Nothing has been tried yet.' };

function render() {
  const { surfaceAlt, text: ink, error } = jsr.theme;
  const style = { fontWeight: 'w600', color: outcome.failed ? error : ink };
  const lines = [{ type: 'text', data: outcome.heading, style }];
  if (outcome.detail) lines.push({ type: 'text', data: outcome.detail, style: { color: ink } });
  const buttons = Object.keys(BUTTONS).map((text) => ({ type: 'button', text, onPressed: text }));
  jsr.render({
    type: 'padding',
    padding: 14,
    child: {
      type: 'column',
      spacing: 12,
      crossAxisAlignment: 'stretch',
      children: [
        { type: 'wrap', spacing: 8, runSpacing: 8, children: buttons },
        {
          type: 'container',
          padding: 12,
          decoration: { color: surfaceAlt, borderRadius: 10 },
          child: { type: 'column', spacing: 4, crossAxisAlignment: 'start', children: lines },
        },
      ],
    },
  });
}

function show(heading, detail, failed) {
  outcome = { heading, detail, failed };
  render();
}

jsr.onEvent((label) => {
  const answer = BUTTONS[label]?.();
  if (!answer?.then) return;
  show(`${label}: waiting`);
  answer.then(
    (value) => show(`${label}: resolved`, JSON.stringify(value)),
    (error) => show(`${label}: rejected`, error.message, true),
  );
});
jsr.onThemeChange(render);
render();
