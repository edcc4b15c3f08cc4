// Runs in a frame that a story removes, so that a store's timers and locks end as in a reload.
import { httpStore } from '../../../packages/adapters/src/remote-store/http-store.ts';

frameElement!.dispatchEvent(new CustomEvent('store-page', { detail: httpStore }));
