import { readPackage, type RunningWidget, SURFACES, type Viewport } from '@fa-widget/runtime';
import type { WidgetSource } from '../driver/boot-widget.ts';
import { WidgetDriver } from '../driver/widget-driver.ts';
import { type DriverOptions, widgetSetup } from '../driver/widget-setup.ts';
import type { Scenario } from '../scenario/scenario-schema.ts';
import { pageOperator } from './page-operator.ts';
import { eventUser, type PageUser } from './page-user.ts';
import type { WidgetElement } from './widget-element.ts';

export interface MountOptions extends DriverOptions {
  /** Default: synthetic DOM events. */
  user?: PageUser;
}

/**
 * Starts a widget in an empty `<fa-widget>` that is on the page, as `bootWidget` does headless.
 * The driver's actions then go through the DOM.
 */
export async function mountWidget(
  element: WidgetElement,
  source: WidgetSource,
  scenario: Scenario = {},
  options: MountOptions = {},
): Promise<WidgetDriver> {
  if (!element.isConnected || !element.shadowRoot) {
    throw new Error('Import "fa-widget-sdk/elements" and put the <fa-widget> on the page first.');
  }
  const files = typeof source === 'string' ? undefined : source.files;
  const setup = widgetSetup(scenario, files && readPackage(files), options);
  const started = new Promise<WidgetDriver>((resolve, reject) => {
    const onStart = (event: Event) => {
      const { widget } = (event as CustomEvent<{ widget: RunningWidget }>).detail;
      const operator = pageOperator(element, widget, options.user ?? eventUser);
      resolve(new WidgetDriver(widget, setup, operator));
    };
    const onError = (event: Event) =>
      reject(new Error((event as CustomEvent<{ message: string }>).detail.message));
    element.addEventListener('fa-start', onStart, { once: true });
    element.addEventListener('fa-error', onError, { once: true });
  });

  Object.assign(element, {
    source: typeof source === 'string' ? source : undefined,
    files,
    widgetId: typeof source === 'string' ? 'widget' : source.name,
    heading: scenario.title,
    heightHint: setup.viewport.height,
    initialState: scenario.initialState,
    permissions: scenario.allow,
    surface: setup.surface,
    target: scenario.target,
    theme: setup.theme,
    locale: setup.locale,
    backends: setup.backends,
    extensions: options.extensions,
    options: setup.runtime,
    // Started before it has its size, it would be told of two.
    loading: 'lazy',
  } satisfies Partial<WidgetElement>);
  await element.updateComplete;
  sizeBody(element, setup.viewport, SURFACES[setup.surface].fillHeight !== undefined);
  element.loading = 'eager';

  const driver = await started;
  await driver.settle();
  return driver;
}

/** Sizes the element so that the widget's own box, inside the frame, is the viewport. */
function sizeBody(element: WidgetElement, { width, height }: Viewport, setsHeight: boolean) {
  const body = element.shadowRoot!.querySelector('[part~=body]')!;
  const { style } = element;
  style.width = `${width}px`;
  style.width = `${2 * width - body.clientWidth}px`;
  style.height = '';
  if (!setsHeight) return;
  // The frame has a least height, so it is measured on a box that is taller.
  const tall = height + 200;
  style.height = `${tall}px`;
  style.height = `${height + tall - body.clientHeight}px`;
}
