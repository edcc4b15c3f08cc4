import { expect, test } from 'vitest';
import { IMAGE_SIZE, SAMPLE_RATE, sampleImage, sampleSound, sampleVideo } from './sample-files.ts';

test('the sample picture decodes', async () => {
  const { width, height } = await createImageBitmap(sampleImage());
  expect({ width, height }).toEqual(IMAGE_SIZE);
});

test('the sample sound lasts as long as was asked', async () => {
  const bytes = await sampleSound(1500).arrayBuffer();
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
  expect(sound.duration).toBeCloseTo(1.5);
});

test('the sample video loads', async () => {
  const video = document.createElement('video');
  video.src = URL.createObjectURL(sampleVideo());
  await new Promise((onloadeddata, onerror) => Object.assign(video, { onloadeddata, onerror }));
  expect([video.videoWidth, video.duration]).toEqual([IMAGE_SIZE.width, 2]);
});
