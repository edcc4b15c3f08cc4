import { define } from '../internal/define.ts';
import { FaWidget } from './widget.component.ts';
import { widgetKit } from './widget.kit.ts';

define('fa-widget', FaWidget, widgetKit);

export { FaWidget };

declare global {
  interface HTMLElementTagNameMap {
    'fa-widget': FaWidget;
  }
}
