import type { Target } from '@fa-widget/core';

export interface StarterKind {
  chat?: boolean;
  app?: boolean;
  ts?: boolean;
  target?: Target;
}

const tree = (count: string, add: string, label: string, second: string) => `{
  type: 'padding',
  padding: 16,
  child: {
    type: 'column',
    mainAxisSize: 'min',
    crossAxisAlignment: 'start',
    children: [
      { type: 'text', data: \`Count: \${${count}}\`, style: { fontSize: 24, color: jsr.theme.text } },
      { type: 'sizedBox', height: 12 },
      {
        type: 'row',
        children: [
          { type: 'button', text: 'Add one', onPressed: ${add} },
          { type: 'sizedBox', width: 8 },
          { type: 'textButton', text: '${label}', onPressed: ${second} },
        ],
      },
    ],
  },
}`;

/** An app has no agent to tell. */
export const secondLabel = (app?: boolean) => (app ? 'Reset' : 'Tell the agent');

function withView(app?: boolean): string {
  const second = app ? 'state.count = 0' : "jsr.fa.emit('counted', { count: state.count })";
  return `const state = jsr.view({ count: 0 }, (state) => (${tree('state.count', '() => state.count++', secondLabel(app), 'finish')}));

function finish() {
  ${second};
}
`;
}

function withRender(app?: boolean): string {
  const [id, second] = app
    ? ['reset', "jsr.storage.set('count', (count = 0))"]
    : ['tell', "jsr.fa.emit('counted', { count })"];
  return `let count = 0;

function render() {
  jsr.render(${tree('count', "'add'", secondLabel(app), `'${id}'`).replaceAll('\n', '\n  ')});
}

jsr.onEvent((action) => {
  if (action === 'add') jsr.storage.set('count', ++count);
  if (action === '${id}') ${second};
  render();
});

jsr.onThemeChange(render);

jsr.storage.get('count').then((saved) => {
  count = Number(saved) || 0;
  render();
});
`;
}

/** The script of a new widget: a counter. */
export const starterScript = ({ app, ts, target }: StarterKind) =>
  `${ts ? '' : '// @ts-check\n'}/// <reference types="fa-widget-sdk/jsr" />\n\n` +
  (target === 'web' ? withView(app) : withRender(app));
