import { define } from '../internal/define.ts';
import { FaWidget } from './widget.component.ts';

define('fa-widget', FaWidget);

export { FaWidget };

declare global {
  interface HTMLElementTagNameMap {
    'fa-widget': FaWidget;
  }
}
