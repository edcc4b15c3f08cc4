// An app: it has a manifest, fills its box, and gets keys. Space starts and stops it.
const SECONDS = { Green: 120, Oolong: 180, Black: 240 };

let tea = 'Green';
let left = SECONDS[tea];
let timer;

const clock = () => `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;

function render() {
  jsr.exportState({ tea, left, running: Boolean(timer) });
  jsr.render({
    type: 'container',
    color: jsr.theme.bg,
    padding: 24,
    child: {
      type: 'column',
      crossAxisAlignment: 'center',
      mainAxisAlignment: 'center',
      spacing: 16,
      children: [
        {
          type: 'segmentedButton',
          segments: Object.keys(SECONDS),
          selected: [tea],
          onChange: 'tea',
        },
        {
          type: 'text',
          data: left ? clock() : 'Ready',
          style: { fontSize: 64, fontWeight: 'w300' },
        },
        {
          type: 'linearProgressIndicator',
          value: 1 - left / SECONDS[tea],
          color: jsr.theme.accent,
        },
        {
          type: 'button',
          text: timer ? 'Pause' : 'Start',
          icon: timer ? 'pause' : 'play_arrow',
          onPressed: 'toggle',
        },
      ],
    },
  });
}

function stop() {
  clearInterval(timer);
  timer = undefined;
}

function tick() {
  if (--left === 0) {
    stop();
    jsr.fa.notify.schedule({ title: `${tea} tea is ready` }).catch(() => {
      console.log('No notification; the screen says it instead.');
    });
  }
  render();
}

function toggle() {
  left ||= SECONDS[tea];
  if (timer) stop();
  else timer = setInterval(tick, 1000);
  render();
}

jsr.onEvent((actionId, { value }) => {
  if (actionId === 'toggle') return toggle();
  stop();
  tea = value ?? tea;
  left = SECONDS[tea];
  render();
});
jsr.onKey(({ key, down, repeat }) => key === 'space' && down && !repeat && toggle());
jsr.onThemeChange(render);
render();
