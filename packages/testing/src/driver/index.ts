// What a recorder needs to write steps that the driver will find again. It is not public.
export { wiredActions } from './check-host.ts';
export { findChoice, findField, findTap, findToggle, type Operation } from './find-control.ts';
export { readKey } from './keys.ts';
export { isScripted } from './mock-answers.ts';
export { unmetExpectations } from '../scenario/expectations.ts';
export { usesFakes, widgetSetup } from './widget-setup.ts';
