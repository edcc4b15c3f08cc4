import { string } from '../../props/scalars.ts';

export const source = string.or('url').default('');

export const label = string.or('text').doc('Its name for screen readers, and on a placeholder.');
