import type { JsrServices } from '../api/services.ts';
import { callFa } from './calls.ts';
import { b64encode } from './conversions.ts';
import { stubs } from './generated/stubs.ts';
import { storage } from './storage.ts';

export const services: JsrServices = {
  storage,
  ...stubs,
  fa: { call: callFa, ...stubs.fa },
  b64encode,
};
