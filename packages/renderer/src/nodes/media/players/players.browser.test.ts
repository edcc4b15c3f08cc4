// @module-tag real-input
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';
import { mouse } from '../../../test/mouse.ts';
import { bytesOf, codes, eventually, folder, served, watchRequests } from '../test/fixtures.ts';

const [wav, webm] = await Promise.all(['chime.wav', 'sunrise.webm'].map(bytesOf));
const CLIPS = { video: 'sunrise.webm', audio: 'chime.wav', audio_player: 'chime.wav' };
const files = () =>
  folder({ 'chime.wav': wav, 'other.wav': wav, 'sunrise.webm': webm, 'bad.mp4': 'not a clip' });
const button = (name) => page.getByRole('button', { name });

async function mountClip(type, props, options) {
  const node = { type, src: CLIPS[type], ...props };
  const tree = await mountTree(node, { resources: files(), ...options });
  const media = tree.at().querySelector('video, audio');
  await eventually(() => media.duration).toBe(4);
  return { ...tree, media, change: (more) => tree.update(Object.assign(node, more)) };
}

test.each(['video', 'audio'])('the controls of %s play, pause and seek', async (type) => {
  const { media, at } = await mountClip(type, { loop: true });
  expect(media.paused).toBe(true);
  await button('Play').click();
  await eventually(() => media.currentTime).toBeGreaterThan(0);
  await button('Pause').click();
  expect(media.paused).toBe(true);
  const slider = at().querySelector('input');
  await mouse.click(slider, slider.clientWidth * 0.62, 12);
  await eventually(() => at().textContent).toContain('00:02 / 00:04');
  await userEvent.keyboard('{ArrowLeft}');
  await eventually(() => media.currentTime).toBe(0);
});

test('a video keeps its ratio above its controls, unless its box is fixed', async () => {
  const video = await mountClip('video');
  expect(video.rect().slice(2)).toEqual([400, 225 + 48]);
  await video.change({ width: 160, controls: false });
  expect(video.rect().slice(2)).toEqual([160, 90]);
  await video.change({ height: 100, controls: true, fit: 'cover' });
  expect([video.media.clientWidth, video.media.clientHeight]).toEqual([160, 52]);
  expect(getComputedStyle(video.media).objectFit).toBe('cover');
});

test('the full screen button enlarges the video', async () => {
  const { element, media, change } = await mountClip('video');
  await button('Full screen').click();
  await eventually(() => element.shadowRoot.fullscreenElement).toBe(media);
  await document.exitFullscreen();
  await change({ fullscreenButton: false });
  await expect.element(button('Full screen')).not.toBeInTheDocument();
});

test.each(Object.keys(CLIPS))(
  'a re-render leaves %s playing, and removal stops it',
  async (type) => {
    await userEvent.click(document.body, { position: { x: 1, y: 1 }, force: true });
    const clip = await mountClip(type, { autoPlay: true, loop: true });
    await eventually(() => clip.media.currentTime).toBeGreaterThan(0);
    const restarted = vi.fn();
    for (const event of ['emptied', 'pause']) clip.media.addEventListener(event, restarted);
    clip.element.resources = { ...clip.element.resources };
    clip.element.theme = { isDark: false };
    await clip.change({ title: 'New', label: 'New' });
    await new Promise((resolve) => clip.media.addEventListener('timeupdate', resolve));
    expect(clip.at().contains(clip.media)).toBe(true);
    expect(restarted).not.toHaveBeenCalled();

    await clip.update({ type: 'text', data: 'gone' });
    expect([clip.media.paused, clip.media.readyState]).toEqual([true, 0]);
  },
);

test('a clip that is moved in the page goes on from where it was', async () => {
  const { element, media } = await mountClip('audio');
  media.currentTime = 3;
  element.remove();
  document.body.append(element);
  await eventually(() => [media.duration, media.currentTime]).toEqual([4, 3]);
});

test('audio_player applies each prop when it changes', async () => {
  const player = await mountClip('audio_player', { playing: false, volume: 0.25, seekToMs: 1500 });
  const { media, change } = player;
  expect(player.rect().slice(2)).toEqual([0, 0]);
  expect([media.paused, media.volume, media.currentTime]).toEqual([true, 0.25, 1.5]);
  media.currentTime = 2;
  await change({ volume: 9, loop: true });
  expect([media.volume, media.loop, media.currentTime]).toEqual([1, true, 2]);
  await change({ seekToMs: 3000 });
  expect(media.currentTime).toBe(3);
  await change({ src: 'other.wav' });
  await eventually(() => [media.duration, media.currentTime]).toEqual([4, 0]);
});

test('a sound that the browser held back starts at the next gesture', async () => {
  const player = await mountClip('audio_player', { playing: false, loop: true });
  vi.spyOn(player.media, 'play').mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  await player.change({ playing: true });
  expect(player.media.paused).toBe(true);
  await mouse.click(player.element, 5, 5);
  await eventually(() => player.media.paused).toBe(false);
});

test.each([
  ['absent.mp4', 'there is no such file'],
  ['bad.mp4', 'damaged'],
])('%s shows an error, and gives a diagnostic and onError', async (src, reason) => {
  const children = Object.keys(CLIPS).map((type) => ({ type, src, onError: 'failed' }));
  const tree = await mountTree({ type: 'column', children }, { resources: files() });
  await eventually(() => tree.diagnostics.length).toBe(3);
  for (const { code, message } of tree.diagnostics) {
    expect([code, message]).toEqual(['resource-failed', expect.stringContaining(reason)]);
  }
  expect(page.getByText(`Could not load ${src}`).elements()).toHaveLength(2);
  expect(tree.actions).toEqual([['failed', { value: `Could not load ${src}` }]]);

  await tree.update({ type: 'column', children: [{ type: 'video', src: 'sunrise.webm' }] });
  await expect.element(button('Play')).toBeEnabled();
});

test('a remote clip loads only while there is a grant', async () => {
  const requests = watchRequests('remote');
  const tree = await mountTree({ type: 'audio', src: served('chime.wav?remote') });
  const media = tree.at().querySelector('audio');
  await expect.element(page.getByText(`Not allowed to load from ${location.host}`)).toBeVisible();
  expect([codes(tree), await requests()]).toEqual([['resource-blocked'], []]);
  tree.element.resources = { allow: () => true };
  await eventually(() => media.duration).toBe(4);
  tree.element.resources = {};
  await eventually(() => media.readyState).toBe(0);
});

test('a playlist that the widget supplies is never given to the browser', async () => {
  const list = `#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n${served('chime.wav')}\n`;
  const children = [`data:audio/wav;base64,${btoa(list)}`, 'song.mp3'].map((src) => ({
    type: 'audio',
    src,
  }));
  const tree = await mountTree(
    { type: 'column', children },
    { resources: folder({ 'song.mp3': list }) },
  );
  await eventually(() => tree.diagnostics.map(({ message }) => /playlist/.test(message))).toEqual([
    true,
    true,
  ]);
  expect(tree.at().querySelector('[src]')).toBeNull();
});

test('a tree gets 64 players at once, and one that waits takes a place that is freed', async () => {
  const players = (from, to) => ({
    type: 'column',
    children: Array.from({ length: to - from }, (_, n) => ({
      type: 'audio_player',
      key: from + n,
    })),
  });
  const tree = await mountTree(players(0, 70));
  const count = () => tree.at().querySelectorAll('audio').length;
  expect([count(), codes(tree)]).toEqual([64, ['differs-on-fa']]);
  await tree.update(players(10, 72));
  await eventually(count).toBe(62);
  expect(tree.diagnostics).toHaveLength(1);
});
