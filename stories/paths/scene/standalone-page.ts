// As `own-page.ts`, with the elements of the standalone build, which download their kits.
import './allow-imports.ts';
import '../../../packages/elements/src/on-demand.ts';

document.querySelector('fa-widget')!.source = (frameElement as HTMLElement).dataset.source;
