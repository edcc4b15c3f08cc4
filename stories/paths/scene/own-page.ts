// Runs in the frame of a story that needs a page of its own.
import './allow-imports.ts';
import 'fa-widget-sdk/elements';

document.querySelector('fa-widget')!.source = (frameElement as HTMLElement).dataset.source;
