import { type Extensions, isTarget, type Target } from '@fa-widget/core';
import type { Backends } from '../backends/index.ts';
import { checkExtensions } from '../check-extensions.ts';
import { resolveSurface, type WidgetSurface } from '../surfaces.ts';
import { resolveTheme } from '../theme.ts';
import { WidgetAccess } from './access.ts';
import type { WidgetHost } from './hosts/widget-host.ts';
import { Journal } from './journal.ts';
import { Masks } from './masks.ts';
import { StatusMachine } from './status.ts';
import { Touches } from './touches.ts';
import type { HostOptions, WidgetLimits } from './types.ts';
import { widgetLimits } from './widget-limits.ts';

/** What lasts for as long as a widget does, through all its engines. */
export class WidgetParts {
  readonly host: WidgetHost;
  readonly surface: WidgetSurface;
  readonly limits: WidgetLimits;
  readonly masks: Masks;
  readonly journal: Journal;
  readonly touches: Touches;
  readonly access: WidgetAccess;
  readonly status: StatusMachine;

  constructor(host: WidgetHost, options: HostOptions) {
    const appPackage = typeof host.source === 'object' ? host.source : undefined;
    this.host = host;
    this.surface = resolveSurface(options.surface, appPackage?.hasManifest);
    this.limits = widgetLimits(options.limits);
    this.masks = new Masks(host.secrets);
    this.journal = new Journal(this.masks);
    this.touches = new Touches(this.limits.untouchedEmits);
    const extensions = options.extensions ?? host.extensions;
    checkExtensions(extensions);
    this.access = new WidgetAccess({ ...options, extensions });
    this.access.setPackage(appPackage);
    const start = { permissions: this.access.permissions, theme: resolveTheme(options.theme) };
    this.status = new StatusMachine(start, this.journal, this.masks);
  }

  get target(): Target {
    return [this.access.options.target, this.host.target].find(isTarget) ?? 'fa';
  }

  get extensions(): Extensions | undefined {
    return this.access.options.extensions;
  }

  get backends(): Backends {
    const backends = { ...this.host.backends, ...this.access.options.backends };
    // No getters here: V8 may keep one in the shape of the page's object, and with it the widget.
    return { ...backends, keys: backends.keys ?? this.host.keys };
  }

  /** Tells the views that flags or resources have changed. */
  showAccess(): void {
    this.status.update({ permissions: this.access.permissions });
  }
}
