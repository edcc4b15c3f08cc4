import { storeHandler } from 'fa-widget-sdk/server';
import { userSecrets, userStore } from '../../../server/user.ts';

export const POST = (request: Request) =>
  storeHandler(request, userStore(), { secrets: userSecrets });
