import { bundleConfig } from '@fa-widget/testing/node';
import { requirePeers } from '../optional-peers.ts';

/** The config file as a script for a page. Without Vite, it says what `feature` needs. */
export async function configForPage(feature: string, file: string): Promise<string> {
  requirePeers(`${feature} with a config file`, ['vite']);
  return (await bundleConfig(file)).code;
}
