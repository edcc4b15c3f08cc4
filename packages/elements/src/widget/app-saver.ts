import { type ChatSession, type ExportedApp, messageOf } from '@fa-widget/core';
import { html, nothing } from 'lit';
import { icon, iconButton } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';

/** Where the page keeps the user's apps. */
export interface AppLibrary {
  /** Whether an app has this id, so that a new one takes another. */
  has(id: string): boolean | Promise<boolean>;
  /** Keeps the app. If it throws, the user is told that nothing was saved. */
  add(app: ExportedApp): unknown;
}

type Outcome = { widgetId: string } & ({ appId: string } | { failed: true });

interface SaverOwner {
  changed(): void;
  failed(message: string, widgetId: string): void;
}

/** A tile's "Save as app": one save at a time, and a note of how it ended. */
export class AppSaver {
  readonly #owner: SaverOwner;
  #isSaving = false;
  #outcome: Outcome | undefined;

  constructor(owner: SaverOwner) {
    this.#owner = owner;
  }

  button(session: ChatSession, widgetId: string, apps: AppLibrary, text: Strings) {
    return iconButton('addApp', text.saveAsApp, ({ detail: clicks }) => {
      // A quick save would otherwise be over before a double click's second half.
      if (clicks < 2 && !this.#isSaving) void this.#save(session, widgetId, apps);
    });
  }

  /** The live region is always there, since one that appears with its text is not read out. */
  note(widgetId: string, text: Strings) {
    const outcome = this.#outcome?.widgetId === widgetId ? this.#outcome : undefined;
    const appId = outcome && 'appId' in outcome ? outcome.appId : undefined;
    return html`<div class="note" role="status">
      ${
        outcome
          ? html`<div class="strip ${appId ? 'saved' : ''}" part="strip save-strip">
              ${icon(appId ? 'check' : 'alert')}
              <p>${appId ? text.savedAsApp(appId) : text.notSavedAsApp}</p>
              ${iconButton('close', text.dismiss, () => this.#show(undefined))}
            </div>`
          : nothing
      }
    </div>`;
  }

  async #save(session: ChatSession, widgetId: string, apps: AppLibrary): Promise<void> {
    this.#isSaving = true;
    this.#show(undefined);
    try {
      const app = await session.exportApp(widgetId, { isTaken: (id) => apps.has(id) });
      await apps.add(app);
      this.#show({ widgetId, appId: app.id });
    } catch (error) {
      this.#show({ widgetId, failed: true });
      const message = `The widget was not saved as an app: ${messageOf(error)}`;
      this.#owner.failed(session.secrets.redact(message), widgetId);
    } finally {
      this.#isSaving = false;
    }
  }

  #show(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.#owner.changed();
  }
}
