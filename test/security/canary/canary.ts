/** Each encoding spells it differently, and no stretch of its letters turns up by chance. */
export const CANARY = 'Qz7xK9wVj2 "é/+\\&Zt4mW8vLp3hY6';

const base64 = (text) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));
const stretches = (text, length) =>
  Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length));

// Worked out apart from the product's redaction, and short enough to find what a cut leaves.
const TRACES = [
  ...CANARY.match(/\w{6,}/g).flatMap((word) => stretches(word, 6)),
  ...['', 'a', 'ab'].flatMap((before) => stretches(base64(before + CANARY).slice(4, -4), 8)),
];

/** For each of these texts that holds a trace of the canary, the first trace and what is round it. */
export function leaksIn(places) {
  return Object.fromEntries(
    Object.entries(places).flatMap(([place, text]) => {
      const at = TRACES.map((trace) => text.indexOf(trace)).find((index) => index >= 0);
      return at === undefined ? [] : [[place, text.slice(Math.max(0, at - 80), at + 40)]];
    }),
  );
}

/** The ways in which a careless tool might spell a value. Also runs inside the widget. */
export function spellings(value, toBase64 = base64) {
  return [
    value,
    JSON.stringify(value),
    JSON.stringify(JSON.stringify({ value })),
    `https://example.test/?key=${encodeURIComponent(value)}`,
    encodeURI(value),
    toBase64(value),
    `Basic ${toBase64(`user:${value}`)}`,
    toBase64(`a${value}b`),
  ];
}

export const ECHOED = 'Echoed everywhere';

/** A widget that gets the value from `obtain`, and on a tap passes it to all that it can reach. */
export const echoingWidget = (obtain) => `
  const spellings = ${spellings.toString().replace(/ = base64\b/, '')};
  const toBase64 = (text) => jsr.b64encode([...unescape(encodeURIComponent(text))].map((byte) => byte.charCodeAt(0)));
  const ignore = () => {};

  function echo(value) {
    const all = spellings(value, toBase64);
    const text = all.join(' ');
    // Each ends a few characters into the value, where something is cut.
    const across = (cut) => '.'.repeat(cut - 9) + value;
    jsr.fa.emit(text, { all, [value]: 1 });
    jsr.fa.emit('cut', { a: across(4096 - '{"a":"'.length) });
    jsr.fa.emit('cut', { a: '.'.repeat(4070) + toBase64(value) });
    jsr.fa.emit(across(4096));
    console.log(text);
    console.error(across(65536));
    jsr.setTitle(text);
    jsr.exportState({ all, [value]: 1 });
    jsr.storage.set('kept', { all });
    jsr.storage.set(across(80), '.'.repeat(2.2e6));
    jsr.scene3d.addModel(value, { src: value });
    jsr.hostCall(value, { all }).catch(console.warn);
    jsr.fa.call(value).catch(console.warn);
    jsr.fetchJson(all[3], { headers: { Authorization: all[6] } }).catch(console.warn);
    jsr.openUrl(all[3]).catch(console.warn);
    jsr.loadAsset(value).then(ignore);
    Promise.reject(new Error(across(500 - 'Error: '.length)));
    setTimeout(({ [value]() { throw new Error(text); } })[value]);
    jsr.showError(text);
    jsr.render({ type: 'column', children: [
      { type: 'text', data: ${JSON.stringify(ECHOED)} },
      { type: 'text', data: text, color: value },
      { type: 'textField', value, hint: value },
      { type: 'button', text: 'Again', onPressed: value, payload: { all } },
      { type: 'markdown', data: text },
      { type: 'sizedBox', [value]: 1 },
      { type: value },
    ] });
  }

  jsr.onEvent(async (id) => id === 'echo' && echo(await (${obtain})));
  jsr.render({ type: 'button', text: 'Echo', onPressed: 'echo' });`;

export const BY_REQUEST = `jsr.fa.keys.request('API_KEY', 'To echo it').then((key) => key.value)`;
export const BY_GET = `jsr.fa.keys.get('API_KEY').then((key) => key.value)`;
