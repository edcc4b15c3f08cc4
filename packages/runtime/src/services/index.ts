import { asrService } from './asr.ts';
import { calendarService } from './calendar.ts';
import { contactsService } from './contacts.ts';
import { emitService } from './emit.ts';
import { execService } from './exec.ts';
import { fetchJsonService } from './fetch-json.ts';
import { healthService } from './health.ts';
import { homeService } from './home.ts';
import { hostCallService } from './host-call.ts';
import { internalService } from './internal.ts';
import { keysService } from './keys.ts';
import { llmService } from './llm.ts';
import { loadAssetService } from './load-asset.ts';
import { mediaService } from './media.ts';
import type { Service } from './method.ts';
import { notifyService } from './notify.ts';
import { openUrlService } from './open-url.ts';
import { secretsService } from './secrets.ts';
import { takeOutService } from './take-out.ts';
import { themeService } from './theme.ts';

/** Every service, in the order of the reference. After a change, run `npm run generate`. */
export const SERVICES: readonly Service[] = [
  emitService,
  llmService,
  keysService,
  themeService,
  calendarService,
  contactsService,
  healthService,
  homeService,
  asrService,
  notifyService,
  mediaService,
  fetchJsonService,
  execService,
  openUrlService,
  takeOutService,
  loadAssetService,
  secretsService,
  hostCallService,
  internalService,
];
