export { FaTree } from '@fa-widget/renderer';
