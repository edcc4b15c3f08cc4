import { receiveSecret } from 'fa-widget-sdk/adapters';
import { secrets } from '../../../server/secrets.ts';

export const POST = (request: Request) => receiveSecret(request, secrets);
export const DELETE = POST;
