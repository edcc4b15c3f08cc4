import type { Scenario } from '@fa-widget/testing';

export interface Look {
  width?: number;
  height?: number;
  theme?: 'light' | 'dark';
  /** `false` leaves the widget as it starts. */
  steps?: boolean;
}

/** The scenario for a picture, which at another width or theme need not meet its expectations. */
export function forPicture({ steps = [], expect, ...setup }: Scenario, look: Look): Scenario {
  const {
    width = setup.viewport?.width,
    height = setup.viewport?.height,
    steps: plays = true,
  } = look;
  return {
    ...setup,
    theme: look.theme ?? setup.theme,
    viewport: { width, height },
    steps: plays ? steps.filter((step) => !('expect' in step)) : [],
    expect: expect && { errors: plays ? expect.errors : undefined },
  };
}
