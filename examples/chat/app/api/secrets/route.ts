import { receiveSecret } from 'fa-widget-sdk/adapters';
import { userSecrets } from '../../../server/user.ts';

export const POST = async (request: Request) => receiveSecret(request, await userSecrets());
export const DELETE = POST;
