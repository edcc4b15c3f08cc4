import type { Target } from '@fa-widget/core';

/** The flags of every command that plays scenarios. */
export interface PlayFlags {
  scenario?: string;
  target?: Target;
  network?: boolean;
  update?: boolean;
  /** In seconds. */
  timeout: number;
  json?: boolean;
}

export const playOptions = ({ network, update, timeout }: PlayFlags) => ({
  network,
  update,
  timeout: timeout * 1000,
});
