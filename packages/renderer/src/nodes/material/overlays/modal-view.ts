import { dismissActions, type Action, type Box } from '@fa-widget/tree';
import { html } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { StatefulView } from '../../../drawing/stateful-view.ts';
import { Modal } from './modal.ts';

type OverlayBox = Box<{ onDismiss: string; dismissible?: boolean }>;

/** All of a node that Fa reads only on opening. */
const contentOf = ({ written }: OverlayBox) =>
  JSON.stringify({ ...written, onDismiss: undefined, onSelected: undefined });

/** A node that opens a modal surface when it enters the tree, once. */
export abstract class ModalView<B extends OverlayBox> extends StatefulView<B> {
  protected modal: Modal | undefined;
  protected abstract readonly classes: string;
  #isClosed = false;
  #hasWarned = false;

  protected abstract surface(): unknown;

  /** Closes the surface for good, and then tells the widget. */
  protected finish(actions: Action[]) {
    this.#isClosed = true;
    this.disconnected();
    this.stage.send(actions);
  }

  protected readonly dismiss = () => this.finish(dismissActions(this.box.props));

  protected override changed(before: B | undefined) {
    const { box } = this;
    if (!before || !this.modal || this.#hasWarned || contentOf(before) === contentOf(box)) return;
    this.#hasWarned = true;
    this.stage.report(box, {
      code: 'differs-on-fa',
      message: `This ${box.type} changed while open. Fa keeps showing it as it was when it opened.`,
      fix: 'Render once without it and then add it again, or show what changes outside it.',
    });
  }

  protected override disconnected() {
    this.modal?.close();
    this.modal = undefined;
  }

  protected override reconnected() {
    this.redraw();
  }

  protected template() {
    if (!this.#isClosed && this.isConnected) {
      const surface = this.surface();
      this.modal ??= new Modal(this.stage, `dims ${this.classes}`);
      this.modal.draw(surface, this.box.props.dismissible === false ? undefined : this.dismiss);
    }
    return html`<div ${frame(this.box, 'clear')}></div>`;
  }
}
