export { propRows, type PropRow } from './prop-rows.ts';
