// Writes the binary files in ./assets. Run: node stories/nodes/media/generate-assets.js CHROMIUM
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const save = (name, ...parts) =>
  writeFileSync(new URL(`assets/${name}`, import.meta.url), Buffer.concat(parts));
const bytes = (typed) => Buffer.from(typed.buffer);
const u32 = (...values) => bytes(new Uint32Array(values));
const ascii = (text) => Buffer.from(text);

/** Four rising notes, a second each. */
function writeChime() {
  const rate = 4000;
  const notes = [262, 330, 392, 523];
  const samples = Uint8Array.from({ length: rate * notes.length }, (_, index) => {
    const time = index / rate;
    const wave = Math.sin(2 * Math.PI * notes[Math.floor(time)] * time);
    return 128 + 60 * wave * Math.exp(-4 * (time % 1));
  });
  const format = [u32(16, 0x10001, rate, rate, 0x80001), ascii('data'), u32(samples.length)];
  save('chime.wav', ascii('RIFF'), u32(36 + samples.length), ascii('WAVEfmt '), ...format, samples);
}

/** A tower whose sails turn in the clip `Turn`. */
function writeWindmill() {
  const chunks = [];
  const accessors = [];
  const bufferViews = [];
  const accessor = (rows, type) => {
    const data = bytes(new Float32Array(rows.flat()));
    const byteOffset = Buffer.concat(chunks).length;
    const bound = (pick) => rows[0].map((_, axis) => pick(...rows.map((row) => row[axis])));
    chunks.push(data);
    const bufferView = bufferViews.push({ buffer: 0, byteOffset, byteLength: data.length }) - 1;
    const range = { min: bound(Math.min), max: bound(Math.max) };
    return (
      accessors.push({ bufferView, componentType: 5126, count: rows.length, type, ...range }) - 1
    );
  };
  const around = (count, each) => Array.from({ length: count }, (_, step) => each(step)).flat();
  const rim = (step, radius, y) => [
    radius * Math.sin((step * Math.PI) / 4),
    y,
    radius * Math.cos((step * Math.PI) / 4),
  ];
  const tower = around(8, (step) => {
    const [a, b] = [rim(step, 0.7, -1.6), rim(step + 1, 0.7, -1.6)];
    const [c, d] = [rim(step + 1, 0.4, 0.5), rim(step, 0.4, 0.5)];
    return [a, b, c, a, c, d];
  });
  const roof = around(8, (step) => [rim(step, 0.5, 0.5), rim(step + 1, 0.5, 0.5), [0, 1.1, 0]]);
  const sails = around(4, (step) => {
    const tip = (angle) => [1.4 * Math.cos(angle), 1.4 * Math.sin(angle), 0];
    return [[0, 0, 0], tip((step * Math.PI) / 2), tip((step * Math.PI) / 2 + 0.4)];
  });
  const quarters = [0, 1, 2, 3, 4];
  const input = accessor(
    quarters.map((second) => [second]),
    'SCALAR',
  );
  const output = accessor(
    quarters.map((n) => [0, 0, Math.sin((n * Math.PI) / 4), Math.cos((n * Math.PI) / 4)]),
    'VEC4',
  );
  const meshes = [tower, roof, sails].map((points, material) => ({
    primitives: [{ attributes: { POSITION: accessor(points, 'VEC3') }, material }],
  }));
  const binary = Buffer.concat(chunks);
  const text = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0, 1, 2] }],
    nodes: [{ mesh: 0 }, { mesh: 1 }, { name: 'Sails', mesh: 2, translation: [0, 0.4, 0.65] }],
    materials: [
      [0.8, 0.65, 0.45],
      [0.6, 0.08, 0.05],
      [0.1, 0.3, 0.8],
    ].map((color) => ({
      doubleSided: true,
      pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
    })),
    animations: [
      {
        name: 'Turn',
        samplers: [{ input, output }],
        channels: [{ sampler: 0, target: { node: 2, path: 'rotation' } }],
      },
    ],
    buffers: [{ byteLength: binary.length }],
    ...{ meshes, accessors, bufferViews },
  });
  const json = ascii(text.padEnd(Math.ceil(text.length / 4) * 4));
  const header = [ascii('glTF'), u32(2, 28 + json.length + binary.length)];
  save(
    'windmill.glb',
    ...header,
    u32(json.length),
    ascii('JSON'),
    json,
    u32(binary.length),
    ascii('BIN\0'),
    binary,
  );
}

/** Runs in the browser: four seconds of a sunrise, as VP8 frames. */
async function encodeSunrise({ width, height, frames, frameMs }) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  const encoded = [];
  const output = (chunk) => {
    const data = new Uint8Array(chunk.byteLength);
    chunk.copyTo(data);
    encoded.push({ isKey: chunk.type === 'key', data: [...data] });
  };
  const encoder = new VideoEncoder({ output, error: console.error });
  encoder.configure({ codec: 'vp8', width, height, bitrate: 40_000, framerate: 1000 / frameMs });
  const disc = (color, x, y, radius) => {
    context.fillStyle = color;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  };
  for (let index = 0; index < frames; index++) {
    disc('#f9a86b', 0, 0, 2 * width);
    disc('#fff3c4', 170, 115 - index * 1.5, 28);
    disc('#7c4d8f', 290, 330, 210);
    disc('#3f2d63', 40, 350, 240);
    const frame = new VideoFrame(context.canvas, { timestamp: index * frameMs * 1000 });
    encoder.encode(frame);
    frame.close();
  }
  await encoder.flush();
  return encoded;
}

async function writeSunrise() {
  const clip = { width: 320, height: 180, frames: 40, frameMs: 100 };
  const browser = await chromium.launch({ executablePath: process.argv[2] });
  const page = await browser.newPage();
  // The encoder needs a secure context, which a file is.
  await page.goto(new URL('assets/survey.html', import.meta.url).href);
  const frames = await page.evaluate(encodeSunrise, clip);
  await browser.close();

  const uint = (value) => u32(value).reverse();
  const element = (id, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(id, 'hex'), uint(0x10000000 | body.length), body]);
  };
  const duration = bytes(new Float32Array([clip.frames * clip.frameMs])).reverse();
  const info = element('1549a966', element('2ad7b1', uint(1e6)), element('4489', duration));
  const size = element('e0', element('b0', uint(clip.width)), element('ba', uint(clip.height)));
  const numbers = ['d7', '73c5', '83'].map((id) => element(id, uint(1)));
  const tracks = element(
    '1654ae6b',
    element('ae', ...numbers, element('86', ascii('V_VP8')), size),
  );
  const blocks = frames.map(({ isKey, data }, index) => {
    const time = index * clip.frameMs;
    return element('a3', Buffer.from([0x81, time >> 8, time & 255, isKey ? 0x80 : 0, ...data]));
  });
  const cues = (position) =>
    element(
      '1c53bb6b',
      element(
        'bb',
        element('b3', uint(0)),
        element('b7', element('f7', uint(1)), element('f1', uint(position))),
      ),
    );
  const index = cues(info.length + tracks.length + cues(0).length);
  const cluster = element('1f43b675', element('e7', uint(0)), ...blocks);
  const header = element('1a45dfa3', element('4282', ascii('webm')));
  save('sunrise.webm', header, element('18538067', info, tracks, index, cluster));
}

writeChime();
writeWindmill();
await writeSunrise();
