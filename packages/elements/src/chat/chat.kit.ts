import { baseStyles } from '../internal/base.styles.ts';
import { icon } from '../internal/icons.ts';
import { chatStyles } from './chat.styles.ts';
import { composer } from './composer.ts';
import { entryStyles } from './entries.styles.ts';
import { banners, note } from './notes.ts';
import { ReadingPlace } from './reading-place.ts';
import { TranscriptView } from './transcript-view.ts';

export const chatKit = {
  styles: [baseStyles, chatStyles, entryStyles],
  icon,
  composer,
  banners,
  note,
  ReadingPlace,
  TranscriptView,
};
