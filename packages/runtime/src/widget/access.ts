import type { Grants } from '@fa-widget/core';
import type { AppPackage } from '../package/types.ts';
import { knownPermissions, type Permission } from '../permissions.ts';
import { resourcesOf, sameResources } from './resources.ts';
import type { HostOptions, WidgetResources } from './types.ts';
import { WidgetFiles } from './widget-files.ts';

/** What a widget may reach: by the page's options, its manifest and the user's grants. */
export class WidgetAccess {
  options: HostOptions;
  permissions: readonly Permission[] = [];
  resources!: WidgetResources;
  /** The keys that the user has let the widget read. */
  consents = new Set<string>();
  readonly files = new WidgetFiles();
  #appPackage: AppPackage | undefined;
  /** The user's own choice of flags, which goes before the page's and the manifest's. */
  #chosen: readonly string[] | undefined;

  constructor(options: HostOptions) {
    this.options = options;
    this.#renewResources();
    this.#settle();
  }

  get allowedCommands(): readonly string[] {
    return this.options.allowedCommands ?? this.#appPackage?.manifest.allowedCommands ?? [];
  }

  isGrantable(flag: Permission): boolean {
    return this.options.grantable?.includes(flag) ?? true;
  }

  setPackage(appPackage: AppPackage | undefined): void {
    this.#appPackage = appPackage;
    this.files.setFolder(appPackage);
    if (!this.#settle()) this.#renewResources();
  }

  /** Returns whether the flags changed. */
  setPermissions(permissions: readonly Permission[], byUser: boolean): boolean {
    this.#chosen = byUser ? permissions : undefined;
    if (!byUser) this.options = { ...this.options, permissions };
    return this.#settle();
  }

  /** Takes in what the store holds. A choice made while it was being read is the newer. */
  restore({ permissions, keys }: Grants): void {
    this.consents = new Set(keys);
    this.#chosen ??= permissions;
    this.#settle();
  }

  /** Follows the user's choices in another tab. Returns whether the flags changed. */
  follow({ permissions, keys }: Grants): boolean {
    this.consents = new Set(keys);
    this.#chosen = permissions ?? this.#chosen;
    return this.#settle();
  }

  /** Returns whether the resources changed. */
  configure(changes: Partial<HostOptions>): boolean {
    const before = this.options;
    this.options = { ...before, ...changes };
    if (sameResources(before, this.options)) return false;
    this.#renewResources();
    return true;
  }

  #settle(): boolean {
    const permissions = knownPermissions(
      this.#chosen ?? this.options.permissions ?? this.#appPackage?.manifest.permissions ?? [],
      this.options.extensions,
    ).filter((flag) => this.isGrantable(flag));
    if (permissions.join() === this.permissions.join()) return false;
    this.permissions = permissions;
    this.#renewResources();
    return true;
  }

  #renewResources(): void {
    this.resources = resourcesOf(this.files, this.permissions.includes('network'), this.options);
  }
}
