import { componentActions, type ComponentBox, type WrittenObject } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../drawing/frame.ts';
import { standIn } from '../drawing/stand-in.ts';
import { stateful, StatefulView } from '../drawing/stateful-view.ts';

/** Draws one of an embedder's elements. Whatever goes wrong with it spoils only this node. */
class ComponentView extends StatefulView<ComponentBox> {
  /** Its shadow root keeps the tree's styles and ids apart from the element's. */
  readonly #holder = document.createElement('div');
  readonly #root = this.#holder.attachShadow({ mode: 'open' });
  #element: HTMLElement | undefined;
  #given: WrittenObject = {};
  #isWaiting = false;

  protected override changed(before: ComponentBox | undefined) {
    if (before?.declaration.component !== this.box.declaration.component) this.#drop();
  }

  protected override reconnected() {
    this.redraw();
  }

  protected template() {
    const { box } = this;
    const { tag } = box.declaration.component;
    // The tree's diagnostics name the wrong prop.
    if ('problems' in box.detail) return this.#standIn();
    const Element = customElements.get(tag);
    if (!Element) return this.#waitFor(tag);
    try {
      // Unlike `createElement`, this lets a constructor's error be caught.
      const element = (this.#element ??= this.#listenTo(new Element()));
      this.#give(element, box.detail.properties);
      if (element.parentNode !== this.#root) this.#root.append(element);
    } catch (error) {
      this.#report(
        `<${tag}> threw ${String(error)}`,
        `Mend <${tag}>, or narrow its props' schema.`,
      );
      return this.#standIn();
    }
    return html`<div ${frame(box, 'component')}>${this.#holder}</div>`;
  }

  #give(element: HTMLElement, properties: WrittenObject) {
    const before = this.#given;
    for (const name of Object.keys({ ...before, ...properties })) {
      if (!Object.is(before[name], properties[name]))
        Object.assign(element, { [name]: properties[name] });
    }
    this.#given = properties;
  }

  #listenTo(element: HTMLElement) {
    for (const [name, type] of Object.entries(this.box.declaration.component.events ?? {})) {
      element.addEventListener(type, (event) => {
        if (element === this.#element) this.#send(name, event);
      });
    }
    return element;
  }

  #send(name: string, event: Event) {
    try {
      const detail: unknown = event instanceof CustomEvent ? event.detail : undefined;
      this.stage.send(componentActions(this.box.props, name, detail));
    } catch {
      this.stage.report(this.box, {
        code: 'wrong-type',
        message: `The "${event.type}" event of this ${this.box.type} was not sent: its detail is not JSON.`,
        fix: 'Dispatch the event with plain data as its detail.',
      });
    }
  }

  #waitFor(tag: string) {
    this.#report(`<${tag}> is not defined`, `Import the module that defines <${tag}>.`);
    if (!this.#isWaiting) {
      this.#isWaiting = true;
      void customElements.whenDefined(tag).then(() => {
        this.#isWaiting = false;
        this.redraw();
      });
    }
    return this.#standIn();
  }

  #report(cause: string, fix: string) {
    const message = `This ${this.box.type} could not be drawn: ${cause}.`;
    this.stage.report(this.box, { code: 'draw-failed', message, fix });
  }

  #drop() {
    const element = this.#element;
    this.#element = undefined;
    this.#given = {};
    element?.remove();
  }

  #standIn() {
    this.#drop();
    return standIn(this.box, this.stage.strings.notDrawn);
  }
}

export const view = stateful(ComponentView);

export const styles = css`
  .component,
  .component > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Even what the element fixes to the viewport stays with its node. */
  .component {
    contain: layout;
  }
`;
