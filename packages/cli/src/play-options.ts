import type { Target } from '@fa-widget/core';
import type { WidgetSurface } from '@fa-widget/runtime';
import type { LoadedConfig } from '@fa-widget/testing/node';

/** The flags of every command that plays scenarios. */
export interface PlayFlags {
  scenario?: string;
  target?: Target;
  surface?: WidgetSurface;
  config?: LoadedConfig;
  network?: boolean;
  update?: boolean;
  /** In seconds. */
  timeout: number;
  json?: boolean;
}

export const playOptions = ({ network, update, timeout, config }: PlayFlags) => ({
  extensions: config?.extensions,
  network,
  update,
  timeout: timeout * 1000,
});
